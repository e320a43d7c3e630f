#include "engine/verify/families.h"

#include <algorithm>

#include "engine/core/geometry.h"
#include "engine/core/grid.h"
#include "engine/core/transform.h"
#include "engine/generate/corpora.h"
#include "engine/verify/pencil_families.h"

namespace ninefold::verify {
namespace {

// These index kUnitsOfCell[cell].
constexpr int kRow = 0;
constexpr int kColumn = 1;
constexpr int kBox = 2;

template <class Range>
const auto& PickFrom(const Range& items, Random& random) {
  return items[random.Below(items.size())];
}

// Copies up to `most` random cells, and more often few than many.
Grid Reveal(Grid puzzle, const Grid& source, int most, Random& random) {
  for (int left = random.Below(random.Below(most) + 1) + 1; left > 0; --left) {
    const int cell = random.Below(kCells);
    puzzle[cell] = source[cell];
  }
  return puzzle;
}

Grid Unique(const Materials& from) {
  return Reveal(from.seed.minimal, from.seed.solution, 150, from.random);
}

Grid TwoSolutions(const Materials& from) {
  return Reveal(from.seed.two, from.seed.shared, 150, from.random);
}

// Each given of `two` is all that stands between it and a third solution.
Grid Many(const Materials& from) {
  Grid puzzle = from.seed.two;
  Grid source = from.seed.shared;
  for (int left = 1 + from.random.Below(4); left > 0;) {
    const int cell = from.random.Below(kCells);
    if (puzzle[cell] == 0) continue;
    puzzle[cell] = source[cell] = 0;
    --left;
  }
  return Reveal(puzzle, source, 12, from.random);
}

// A puzzle with one solution, and a further given that is not part of it but breaks no rule.
Grid WrongGiven(const Materials& from) {
  Grid puzzle = Reveal(from.seed.minimal, from.seed.solution, 20, from.random);
  for (;;) {
    const int cell = from.random.Below(kCells);
    const int digit = 1 + from.random.Below(9);
    if (puzzle[cell] != 0 || digit == from.seed.solution[cell]) continue;
    if ((DigitsLeftFor(puzzle, cell) & DigitBit(digit)) == 0) continue;
    puzzle[cell] = digit;
    return puzzle;
  }
}

// One given, repeated in a cell that shares just that unit with it.
Grid RepeatedGiven(int unit, const Materials& from) {
  constexpr int kTwinOfFirstCell[] = {3, 27, 10};
  const int twin = kTwinOfFirstCell[unit];
  const int digit = from.seed.solution[0];
  Grid puzzle = Unique(from);
  for (const int peer : kPeersOfCell[twin]) {
    if (puzzle[peer] == digit) puzzle[peer] = 0;
  }
  puzzle[0] = puzzle[twin] = digit;
  return puzzle;
}

// Part of a complete grid that breaks only that rule, so a solver that does not check the givens
// can finish it.
Grid BrokenGrid(int unit, const Materials& from) {
  Grid full = from.seed.solution;
  if (unit == kRow) std::swap(full[0], full[9]);
  if (unit == kColumn) std::swap(full[0], full[1]);
  if (unit == kBox) std::swap_ranges(full.begin(), full.begin() + 9, full.begin() + 27);
  const Grid blanked = Reveal(full, Grid{}, 60, from.random);
  if (from.random.Below(4) > 0 && HasConflict(blanked)) return blanked;
  // Two rows can hold the same three digits in each box.
  return HasConflict(full) ? full : RepeatedGiven(unit, from);
}

template <int kUnit>
Grid Conflict(const Materials& from) {
  return from.random.Below(2) == 0 ? RepeatedGiven(kUnit, from) : BrokenGrid(kUnit, from);
}

Grid Minimal(const Materials& from) { return from.seed.minimal; }
Grid Full(const Materials& from) { return from.seed.solution; }
Grid Empty(const Materials& /*from*/) { return {}; }
Grid OneBlank(const Materials& from) { return Reveal(from.seed.solution, Grid{}, 1, from.random); }
Grid Sparse(const Materials& from) { return Reveal({}, from.seed.solution, 30, from.random); }
Grid Hard(const Materials& from) { return PickFrom(from.shipped.hard, from.random); }
Grid LowClue(const Materials& from) { return PickFrom(from.shipped.low_clue, from.random); }
Grid Unsolvable(const Materials& from) { return PickFrom(from.shipped.unsolvable, from.random); }

// A transposition would turn a conflict in a row into one in a column.
Grid Disguise(const Grid& puzzle, Random& random) {
  Transform transform = RandomTransform(random);
  if (RowOf(transform.source[0]) != RowOf(transform.source[1])) {
    for (std::uint8_t& cell : transform.source) cell = 9 * ColumnOf(cell) + RowOf(cell);
  }
  return transform(puzzle);
}

std::array<Grid, 2> Repeat(const Materials& from) {
  const Grid puzzle = Disguise(Unique(from), from.random);
  return {puzzle, puzzle};
}

// Two proper puzzles with different solutions, which differ in just one given. Each cell has its
// turn, so a cache whose key leaves out any cell gives the second the solution of the first.
std::array<Grid, 2> OneCellApart(const Materials& from) {
  std::vector<int> open;  // the two solutions exchange two digits there
  DigitSet digits = 0;
  for (int cell = 0; cell < kCells; ++cell) {
    if (from.seed.shared[cell] != 0) continue;
    open.push_back(cell);
    digits |= DigitBit(from.seed.solution[cell]);
  }
  const int cell = PickFrom(open, from.random);
  Grid one = TwoSolutions(from);
  Grid other = one;
  one[cell] = from.seed.solution[cell];
  other[cell] = LowestDigit(digits & ~DigitBit(one[cell]));
  for (;;) {
    const Transform transform = RandomTransform(from.random);
    if (transform.source[from.number / 2 % kCells] == cell)
      return {transform(one), transform(other)};
  }
}

// A search that takes the first cell with the fewest candidates, and knows no hidden singles, needs
// 15 million steps to find a solution of this grid. That exposes any smaller cap on its steps. The
// second of the pair does the same for a search that tries the highest digit first. Most transforms
// would make the search short.
std::array<Grid, 2> LongSearch(const Materials& /*from*/) {
  const Grid puzzle =
      ParseGrid("......6.5..8..1....5..4.3...1...........6......3....96......1.....4..7.....19....")
          .value();
  Grid mirrored = puzzle;
  for (std::uint8_t& digit : mirrored) digit = digit == 0 ? 0 : 10 - digit;
  return {puzzle, mirrored};
}

constexpr Family kFamilies[] = {
    {"unique", 24, Unique},
    {"minimal", 10, Minimal},
    {"two-solutions", 16, TwoSolutions},
    {"many", 12, Many},
    {"unsolvable", 4, Unsolvable},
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
     .description = "puzzles with very few givens"},
    {.name = "long-search",
     .share = 1,
     .make_pair = LongSearch,
     .part_of_allowance = 0.4,
     .description = "grids that need a very long search"},
    {.name = "hard",
     .share = 2,
     .make = Hard,
     .part_of_allowance = 0.25,
     .cases_apart = 1,
     .description = "very hard puzzles"},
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

const Family& FamilyNamed(std::string_view name) {
  return *std::find_if(Families().begin(), Families().end(),
                       [&](const Family& family) { return family.name == name; });
}

std::vector<RandomCase> MakeCases(std::uint64_t first, std::size_t count,
                                  absl::Span<const Family* const> families,
                                  const ShippedPuzzles& shipped, Random& random, Solver& solver) {
  const std::vector<SeedPuzzles> seeds =
      MakeSeedPuzzles(std::clamp<std::size_t>(count / 16, 4, 32), random, solver);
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
      cases.push_back({Transformed(item, RandomTransform(random)), family});
    } else {
      for (const Grid& puzzle : family->make_pair(from)) cases.push_back({{puzzle}, family});
    }
  }
  cases.resize(count);
  return cases;
}

}  // namespace ninefold::verify
