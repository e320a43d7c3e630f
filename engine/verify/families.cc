#include "engine/verify/families.h"

#include <algorithm>

#include <bit>
#include "engine/core/geometry.h"
#include "engine/core/grid.h"
#include "engine/core/transform.h"
#include "engine/generate/corpora.h"
#include "engine/verify/pencil_families.h"

namespace ninefold::verify {
namespace {

// These index Geometry::UnitsOf.
constexpr int kRow = 0;
constexpr int kColumn = 1;
constexpr int kBox = 2;

template <class Range>
decltype(auto) PickFrom(const Range& items, Random& random) {
  return items[random.Below(items.size())];
}

// Copies up to `most` random cells for each 81 of the grid, and more often few than many.
AnyGrid Reveal(AnyGrid puzzle, const AnyGrid& source, int most, Random& random) {
  most = most == 1 ? 1 : std::max(1, most * puzzle.size() / kCells);
  for (int left = random.Below(random.Below(most) + 1) + 1; left > 0; --left) {
    const int cell = random.Below(puzzle.size());
    puzzle[cell] = source[cell];
  }
  return puzzle;
}

AnyGrid Empty(const Materials& from) { return AnyGrid(from.seed.solution.geometry()); }

AnyGrid Unique(const Materials& from) {
  return Reveal(from.seed.minimal, from.seed.solution, 150, from.random);
}

AnyGrid TwoSolutions(const Materials& from) {
  return Reveal(from.seed.two, from.seed.shared, 150, from.random);
}

// Each given of `two` is all that stands between it and a third solution.
AnyGrid Many(const Materials& from) {
  AnyGrid puzzle = from.seed.two;
  AnyGrid source = from.seed.shared;
  for (int left = std::min<int>(1 + from.random.Below(4), CountGivens(puzzle)); left > 0;) {
    const int cell = from.random.Below(puzzle.size());
    if (puzzle[cell] == 0) continue;
    puzzle[cell] = source[cell] = 0;
    --left;
  }
  return Reveal(puzzle, source, 12, from.random);
}

// A puzzle with one solution, and a further given that is not part of it but breaks no rule. A
// small grid may have no room for one.
AnyGrid WrongGiven(const Materials& from) {
  AnyGrid puzzle = Reveal(from.seed.minimal, from.seed.solution, 20, from.random);
  for (int tries = 0; tries < 100 * puzzle.size(); ++tries) {
    const int cell = from.random.Below(puzzle.size());
    const int digit = 1 + from.random.Below(puzzle.geometry().side());
    if (puzzle[cell] != 0 || digit == from.seed.solution[cell]) continue;
    if ((DigitsLeftFor(puzzle, cell) >> (digit - 1) & 1) == 0) continue;
    puzzle[cell] = digit;
    break;
  }
  return puzzle;
}

// One given, repeated in a cell that shares just that unit with it.
AnyGrid RepeatedGiven(int unit, const Materials& from) {
  const Geometry shape = from.seed.solution.geometry();
  const int twins[] = {shape.box_columns, shape.box_rows * shape.side(), shape.side() + 1};
  const int twin = std::min(twins[unit], shape.cells() - 1);
  const int digit = from.seed.solution[0];
  AnyGrid puzzle = Unique(from);
  for (const int own : shape.UnitsOf(twin)) {
    for (int place = 0; place < shape.side(); ++place) {
      const int peer = shape.CellOfUnit(own, place);
      if (puzzle[peer] == digit) puzzle[peer] = 0;
    }
  }
  puzzle[0] = puzzle[twin] = digit;
  return puzzle;
}

// Part of a complete grid that breaks only that rule, so a solver that does not check the givens
// can finish it.
AnyGrid BrokenGrid(int unit, const Materials& from) {
  AnyGrid full = from.seed.solution;
  const int side = full.geometry().side();
  const int next_band = side * std::min(full.geometry().box_rows, side - 1);
  if (unit == kRow) std::swap(full[0], full[side]);
  if (unit == kColumn) std::swap(full[0], full[1]);
  if (unit == kBox) std::swap_ranges(full.begin(), full.begin() + side, full.begin() + next_band);
  AnyGrid blanked = Reveal(full, Empty(from), 60, from.random);
  if (from.random.Below(4) > 0 && HasConflict(blanked)) return blanked;
  // Two rows can hold the same three digits in each box.
  return HasConflict(full) ? full : RepeatedGiven(unit, from);
}

template <int kUnit>
AnyGrid Conflict(const Materials& from) {
  return from.random.Below(2) == 0 ? RepeatedGiven(kUnit, from) : BrokenGrid(kUnit, from);
}

AnyGrid Minimal(const Materials& from) { return from.seed.minimal; }
AnyGrid Full(const Materials& from) { return from.seed.solution; }

AnyGrid OneBlank(const Materials& from) {
  return Reveal(from.seed.solution, Empty(from), 1, from.random);
}
AnyGrid Sparse(const Materials& from) {
  return Reveal(Empty(from), from.seed.solution, 30, from.random);
}
AnyGrid Hard(const Materials& from) { return AnyGrid(PickFrom(from.shipped.hard, from.random)); }
AnyGrid LowClue(const Materials& from) {
  return AnyGrid(PickFrom(from.shipped.low_clue, from.random));
}
AnyGrid Unsolvable(const Materials& from) {
  return AnyGrid(PickFrom(from.shipped.unsolvable, from.random));
}

// A transposition would turn a conflict in a row into one in a column.
AnyGrid Disguise(const AnyGrid& puzzle, Random& random) {
  Transform transform = RandomTransform(random, puzzle.geometry());
  transform.transposed = false;
  return transform(puzzle);
}

std::array<AnyGrid, 2> Repeat(const Materials& from) {
  const AnyGrid puzzle = Disguise(Unique(from), from.random);
  return {puzzle, puzzle};
}

// Two proper puzzles with different solutions, which differ in just one given. Each cell has its
// turn, so a cache whose key leaves out any cell gives the second the solution of the first.
std::array<AnyGrid, 2> OneCellApart(const Materials& from) {
  std::vector<int> open;  // the two solutions exchange two digits there
  unsigned digits = 0;
  const Geometry geometry = from.seed.solution.geometry();
  for (int cell = 0; cell < geometry.cells(); ++cell) {
    if (from.seed.shared[cell] != 0) continue;
    open.push_back(cell);
    digits |= 1U << from.seed.solution[cell];
  }
  const int cell = PickFrom(open, from.random);
  AnyGrid one = TwoSolutions(from);
  AnyGrid other = one;
  one[cell] = from.seed.solution[cell];
  other[cell] = std::countr_zero(digits & ~(1U << one[cell]));
  for (;;) {
    const Transform transform = RandomTransform(from.random, geometry);
    if (transform.SourceOf(from.number / 2 % geometry.cells()) == cell) {
      return {transform(one), transform(other)};
    }
  }
}

// A search that takes the first cell with the fewest candidates needs 15 million steps to find a
// solution of the first grid. If it knows hidden singles, it needs 370,000 for the second. That
// exposes any smaller cap on its steps. Each grid's partner does the same for a search that tries
// the highest digit first. Most transforms would make the search short.
std::array<AnyGrid, 2> LongSearch(const Materials& from) {
  constexpr std::array<std::string_view, 2> kGrids = {
      "......6.5..8..1....5..4.3...1...........6......3....96......1.....4..7.....19....",
      "......2...1.........6............8........36...2...........89..1.3...67..6......3"};
  const AnyGrid puzzle = ParseGrid(kGrids[from.number / 2 % 2]).value();
  AnyGrid mirrored = puzzle;
  for (std::uint8_t& digit : mirrored) digit = digit == 0 ? 0 : 10 - digit;
  return {puzzle, mirrored};
}

constexpr Family kFamilies[] = {
    {"unique", 24, Unique},
    {"minimal", 10, Minimal},
    {"two-solutions", 16, TwoSolutions},
    {"many", 12, Many},
    {.name = "unsolvable", .share = 4, .make = Unsolvable, .classic_only = true},
    {"wrong-given", 8, WrongGiven},
    {"row-conflict", 4, Conflict<kRow>},
    {"column-conflict", 4, Conflict<kColumn>},
    {"box-conflict", 4, Conflict<kBox>},
    {"full", 2, Full},
    {"empty", 1, Empty},
    {"one-blank", 2, OneBlank},
    {.name = "repeat", .share = 2, .make_pair = Repeat},
    {.name = "sparse",
     .share = 3,
     .make = Sparse,
     .part_of_allowance = 0.1,
     .cases_apart = 0.1,
     .description = "nearly empty grids"},
    {.name = "low-clue",
     .share = 1,
     .make = LowClue,
     .part_of_allowance = 0.25,
     .cases_apart = 0.1,
     .description = "puzzles with very few givens",
     .classic_only = true},
    {.name = "long-search",
     .share = 1,
     .make_pair = LongSearch,
     .part_of_allowance = 0.4,
     .description = "grids that need a very long search",
     .classic_only = true},
    {.name = "hard",
     .share = 2,
     .make = Hard,
     .part_of_allowance = 0.25,
     .cases_apart = 1,
     .description = "very hard puzzles",
     .classic_only = true},
    {.name = "one-cell",
     .share = 2,
     .make_pair = OneCellApart,
     .description = "puzzles in pairs that differ in one cell"},
    {.name = "pencil-unique", .share = 4, .make_marks = PencilUnique},
    {.name = "pencil-many", .share = 4, .make_marks = PencilMany},
    {.name = "pencil-unsolvable", .share = 2, .make_marks = PencilUnsolvable},
    {.name = "pencil-conflict", .share = 1, .make_marks = PencilConflict},
};

}  // namespace

ShippedPuzzles::ShippedPuzzles() {
  for (ShippedCorpus& corpus : ShippedCorpora()) {
    if (corpus.name == "extreme") hard = std::move(corpus.puzzles);
    if (corpus.name == "low-clue") low_clue = std::move(corpus.puzzles);
    if (corpus.name == "unsolvable") unsolvable = std::move(corpus.puzzles);
  }
}

absl::Span<const Family> Families() { return kFamilies; }

std::vector<RandomCase> MakeCases(std::uint64_t first, std::size_t count,
                                  absl::Span<const Family* const> families,
                                  const ShippedPuzzles& shipped, Random& random, Solver& solver,
                                  Geometry geometry) {
  const std::size_t cases_of_a_seed = geometry.side() <= 9 ? 16 : 128;  // a large one is dear
  const std::vector<SeedPuzzles> seeds = MakeSeedPuzzles(
      std::clamp<std::size_t>(count / cases_of_a_seed, 4, 32), random, solver, geometry);
  std::vector<const Family*> lots;
  for (const Family* family : families) lots.insert(lots.end(), family->share, family);

  std::vector<RandomCase> cases;
  cases.reserve(count);
  for (std::size_t drawn = 0; cases.size() < count; ++drawn) {
    const Family* family = drawn < families.size() ? families[drawn] : PickFrom(lots, random);
    const Materials from = {PickFrom(seeds, random), shipped, random, solver, first + cases.size()};
    if (family->make != nullptr) {
      cases.push_back({{Disguise(family->make(from), random)}, family});
    } else if (family->make_marks != nullptr) {
      const Case item = CaseOf(family->make_marks(from));
      cases.push_back({RandomlyTransformed(item, random), family});
    } else {
      for (const AnyGrid& puzzle : family->make_pair(from)) cases.push_back({{puzzle}, family});
    }
  }
  cases.resize(count);
  return cases;
}

}  // namespace ninefold::verify
