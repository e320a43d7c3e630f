#include "engine/verify/seed_puzzles.h"

#include "engine/core/grid.h"
#include "engine/generate/clue_removal.h"
#include "engine/generate/fill.h"
#include "engine/generate/recipe.h"

namespace ninefold::verify {
namespace {

// Blanks the cells that hold one of two digits and are linked to `cell` through units. The two
// digits can be exchanged there, all at once, and that is the only freedom.
void BlankChain(AnyGrid& grid, int cell, int one, int other) {
  if (grid[cell] != one && grid[cell] != other) return;
  grid[cell] = 0;
  const Geometry geometry = grid.geometry();
  for (const int unit : geometry.UnitsOf(cell)) {
    for (int place = 0; place < geometry.side(); ++place) {
      BlankChain(grid, geometry.CellOfUnit(unit, place), one, other);
    }
  }
}

}  // namespace

std::vector<SeedPuzzles> MakeSeedPuzzles(int count, Random& random, Solver& solver,
                                         Geometry geometry) {
  std::vector<SeedPuzzles> seeds(count);
  for (SeedPuzzles& item : seeds) {
    item.shared = item.solution = FillGrid(random, geometry);
    const int cell = random.Below(geometry.cells());
    const int other =
        (item.solution[cell] + random.Below(geometry.side() - 1)) % geometry.side() + 1;
    BlankChain(item.shared, cell, item.solution[cell], other);
  }
  // The last removals from a large grid take most of the time, and leave a puzzle that few finish.
  const int fewest =
      geometry.side() <= 12 ? 0 : ScaledClues(kDifficulties[0].fewest_clues, geometry);
  const std::vector<Orbit> cells = OrbitsOf(Symmetry::kNone, geometry.side());
  const auto remove_clues = [&](AnyGrid SeedPuzzles::*from, AnyGrid SeedPuzzles::*to,
                                std::uint64_t solutions) {
    std::vector<ClueRemoval> removals;
    removals.reserve(count);
    for (const SeedPuzzles& item : seeds) removals.emplace_back(item.*from, cells, fewest, &random);
    RemoveClues(absl::MakeSpan(removals), solver, {.limit = solutions + 1});
    for (int i = 0; i < count; ++i) seeds[i].*to = removals[i].puzzle();
  };
  remove_clues(&SeedPuzzles::solution, &SeedPuzzles::minimal, 1);
  remove_clues(&SeedPuzzles::shared, &SeedPuzzles::two, 2);
  return seeds;
}

}  // namespace ninefold::verify
