#include "engine/verify/families.h"

#include <algorithm>
#include <set>

#include "engine/core/geometry.h"
#include "engine/core/grid.h"
#include "engine/solvers/scalar/bitmask.h"
#include "engine/solvers/scalar/dlx.h"
#include "engine/solvers/scalar/weighted.h"
#include "engine/verify/plan.h"
#include "gtest/gtest.h"

namespace ninefold::verify {
namespace {

std::vector<RandomCase> MadeBy(std::string_view name, std::size_t count = 60,
                               const std::unique_ptr<Solver>& helper = MakeWeighted()) {
  Random random(3);
  const absl::Span<const Family> all = Families();
  return MakeCases(0, count, {std::ranges::find(all, name, &Family::name)}, ShippedPuzzles(),
                   random, *helper);
}

std::vector<Grid> CasesOf(std::string_view name,
                          const std::unique_ptr<Solver>& helper = MakeWeighted()) {
  std::vector<Grid> puzzles;
  for (const RandomCase& made : MadeBy(name, 60, helper)) {
    puzzles.push_back(made.item.puzzle.classic());
  }
  return puzzles;
}

template <class Puzzle>
std::uint64_t UpToThree(const Puzzle& puzzle) {
  Answer answer{};
  MakeDlx()->Solve({&puzzle, 1}, {.limit = 3}, {&answer, 1});
  return answer.solutions;
}

// 0 for rows, 1 for columns and 2 for boxes.
std::set<int> BrokenRules(const Grid& grid) {
  std::set<int> rules;
  for (int unit = 0; unit < kUnits; ++unit) {
    std::set<int> seen;
    for (const int cell : kCellsOfUnit[unit]) {
      if (grid[cell] != 0 && !seen.insert(grid[cell]).second) rules.insert(unit / 9);
    }
  }
  return rules;
}

TEST(Families, HaveAsManySolutionsAsTheirNamesSay) {
  const std::pair<const char*, int> expected[] = {
      {"unique", 1}, {"minimal", 1},  {"two-solutions", 2}, {"unsolvable", 0}, {"wrong-given", 0},
      {"full", 1},   {"empty", 3},    {"one-blank", 1},     {"repeat", 1},     {"sparse", 3},
      {"hard", 1},   {"low-clue", 1}, {"long-search", 3}};
  for (const auto& [name, solutions] : expected) {
    for (const Grid& puzzle : CasesOf(name)) {
      EXPECT_FALSE(HasConflict(puzzle)) << name << ' ' << ToString(puzzle);
      EXPECT_EQ(UpToThree(puzzle), solutions) << name << ' ' << ToString(puzzle);
    }
  }
  for (const Grid& puzzle : CasesOf("many")) EXPECT_GE(UpToThree(puzzle), 2);
}

TEST(Families, AConflictBreaksOneRuleAlone) {
  int rule = 0;
  for (const char* name : {"row-conflict", "column-conflict", "box-conflict"}) {
    for (const Grid& puzzle : CasesOf(name)) {
      EXPECT_EQ(BrokenRules(puzzle), std::set{rule}) << name << ' ' << ToString(puzzle);
    }
    ++rule;
  }
}

TEST(Families, HaveTheShapesThatTheirNamesSay) {
  for (const Grid& puzzle : CasesOf("full")) EXPECT_EQ(CountGivens(puzzle), 81);
  for (const Grid& puzzle : CasesOf("one-blank")) EXPECT_EQ(CountGivens(puzzle), 80);
  for (const Grid& puzzle : CasesOf("empty")) EXPECT_EQ(CountGivens(puzzle), 0);
  for (const Grid& puzzle : CasesOf("low-clue")) EXPECT_LE(CountGivens(puzzle), 19);
  const std::vector<Grid> pairs = CasesOf("repeat");
  EXPECT_EQ(pairs[4], pairs[5]);
  EXPECT_NE(pairs[5], pairs[6]);
  const Grid minimal = CasesOf("minimal").front();
  for (int cell = 0; cell < kCells; ++cell) {
    Grid less = minimal;
    less[cell] = 0;
    EXPECT_EQ(UpToThree(less) > 1, minimal[cell] != 0);
  }
}

// Otherwise a correct solver that is merely slow on them would be said to hang.
TEST(Families, TheLongSearchesAreBeyondTheBudgetOfReference) {
  for (const RandomCase& made : MadeBy("long-search", 4)) {
    Answer answer{};
    MakeBitmask()->Solve({&made.item.puzzle.classic(), 1}, {kCountLimit, kDefaultBudget},
                         {&answer, 1});
    EXPECT_TRUE(answer.gave_up);
  }
}

TEST(Families, OneCellMakesProperPuzzlesThatDifferInEachCellInTurn) {
  const std::vector<RandomCase> cases = MadeBy("one-cell", 2 * kCells);
  for (int cell = 0; cell < kCells; ++cell) {
    Grid one = cases[2 * cell].item.puzzle.classic();
    const Grid& other = cases[2 * cell + 1].item.puzzle.classic();
    EXPECT_EQ(UpToThree(one), 1);
    EXPECT_EQ(UpToThree(other), 1);
    EXPECT_NE(one, other);
    one[cell] = other[cell];
    EXPECT_EQ(one, other);
  }
}

TEST(Families, PencilMarksHaveTheStatusThatTheirNamesSay) {
  const std::pair<std::string_view, int> expected[] = {
      {"pencil-unique", 1}, {"pencil-many", 2}, {"pencil-unsolvable", 0}, {"pencil-conflict", 0}};
  for (const auto& [name, solutions] : expected) {
    for (const RandomCase& made : MadeBy(name)) {
      EXPECT_EQ(std::min<int>(UpToThree(*made.item.marks), 2), solutions) << ToString(made.item);
      EXPECT_EQ(HasConflict(made.item.puzzle), name == "pencil-conflict") << ToString(made.item);
    }
  }
}

TEST(Families, DoNotDependOnTheSolverThatHelpsToMakeThem) {
  EXPECT_EQ(CasesOf("many"), CasesOf("many", MakeDlx()));
}

}  // namespace
}  // namespace ninefold::verify
