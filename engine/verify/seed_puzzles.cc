#include "engine/verify/seed_puzzles.h"

#include <numeric>

#include "engine/core/geometry.h"
#include "engine/core/grid.h"
#include "engine/generate/fill.h"

namespace ninefold::verify {
namespace {

// Blanks the cells that hold one of two digits and are linked to `cell` through units. The two
// digits can be exchanged there, all at once, and that is the only freedom.
void BlankChain(Grid& grid, int cell, DigitSet pair) {
  if ((DigitBit(grid[cell]) & pair) == 0) return;
  grid[cell] = 0;
  for (const int peer : kPeersOfCell[cell]) BlankChain(grid, peer, pair);
}

// Takes from each puzzle, in a random order, every given that it can lose without a new solution.
void RemoveClues(std::vector<Grid>& puzzles, std::uint64_t solutions, Random& random,
                 Solver& solver) {
  std::vector<std::array<std::uint8_t, kCells>> orders(puzzles.size());
  for (auto& order : orders) {
    std::iota(order.begin(), order.end(), 0);
    random.Shuffle(order);
  }
  std::vector<Answer> answers(puzzles.size());
  for (int step = 0; step < kCells; ++step) {
    std::vector<Grid> trials = puzzles;
    for (std::size_t i = 0; i < trials.size(); ++i) trials[i][orders[i][step]] = 0;
    solver.Solve(trials, {.limit = solutions + 1, .wants_solution = false},
                 absl::MakeSpan(answers));
    for (std::size_t i = 0; i < trials.size(); ++i) {
      if (answers[i].solutions == solutions) puzzles[i] = trials[i];
    }
  }
}

}  // namespace

std::vector<SeedPuzzles> MakeSeedPuzzles(int count, Random& random, Solver& solver) {
  std::vector<SeedPuzzles> seeds(count);
  std::vector<Grid> minimal;
  std::vector<Grid> two;
  for (SeedPuzzles& item : seeds) {
    item.shared = item.solution = FillGrid(random);
    const int cell = random.Below(kCells);
    const int other = (item.solution[cell] + random.Below(8)) % 9 + 1;
    BlankChain(item.shared, cell, DigitBit(item.solution[cell]) | DigitBit(other));
    minimal.push_back(item.solution);
    two.push_back(item.shared);
  }
  RemoveClues(minimal, 1, random, solver);
  RemoveClues(two, 2, random, solver);
  for (int i = 0; i < count; ++i) {
    seeds[i].minimal = minimal[i];
    seeds[i].two = two[i];
  }
  return seeds;
}

}  // namespace ninefold::verify
