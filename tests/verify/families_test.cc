#include "engine/verify/families.h"

#include <algorithm>
#include <set>

#include "engine/core/geometry.h"
#include "engine/core/grid.h"
#include "engine/solvers/dlx.h"
#include "engine/solvers/weighted.h"
#include "gtest/gtest.h"

namespace ninefold::verify {
namespace {

std::vector<Grid> CasesOf(std::string_view name,
                          const std::unique_ptr<Solver>& helper = MakeWeighted()) {
  const Family* family = std::find_if(Families().begin(), Families().end(),
                                      [&](const Family& each) { return each.name == name; });
  Random random(3);
  std::vector<Grid> puzzles;
  for (const RandomCase& made : MakeCases(60, {family}, Rarities(), random, *helper)) {
    puzzles.push_back(made.puzzle);
  }
  return puzzles;
}

std::uint64_t UpToThree(const Grid& puzzle) {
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
      {"unique", 1},      {"minimal", 1}, {"two-solutions", 2}, {"unsolvable", 0},
      {"wrong-given", 0}, {"full", 1},    {"empty", 3},         {"one-blank", 1},
      {"repeat", 1},      {"sparse", 3},  {"hard", 1}};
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

TEST(Families, DoNotDependOnTheSolverThatHelpsToMakeThem) {
  EXPECT_EQ(CasesOf("many"), CasesOf("many", MakeDlx()));
}

}  // namespace
}  // namespace ninefold::verify
