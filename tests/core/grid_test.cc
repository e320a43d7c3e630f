#include "engine/core/grid.h"

#include <set>

#include "engine/core/transform.h"
#include "gtest/gtest.h"
#include "tests/support/grids.h"

namespace ninefold {
namespace {

TEST(Grid, ReadsEveryKindOfBlank) {
  const Grid expected = {0, 0, 0, 0, 0, 0, 0, 1, 9};
  EXPECT_EQ(ParseGrid(".0-_*xX19" + std::string(72, '.')), expected);
}

TEST(Grid, RefusesAWrongLengthOrAStrayLetter) {
  EXPECT_FALSE(ParseGrid(std::string(80, '.')));
  EXPECT_FALSE(ParseGrid(std::string(82, '.')));
  EXPECT_FALSE(ParseGrid(std::string(80, '.') + "a"));
}

TEST(Grid, FindsARepeatInARowAColumnOrABoxAlone) {
  EXPECT_TRUE(HasConflict(GridOf("1.......1")));
  EXPECT_TRUE(HasConflict(GridOf("1..........................1")));
  EXPECT_TRUE(HasConflict(GridOf("1.........1")));
  EXPECT_FALSE(HasConflict(GridOf("1...........1")));
}

TEST(Grid, ASolutionIsCompleteValidAndKeepsTheGivens) {
  const Grid puzzle = GridOf(kClassicPuzzle);
  Grid solution = GridOf(kClassicSolution);
  EXPECT_TRUE(Solves(solution, puzzle));
  EXPECT_FALSE(Solves(puzzle, puzzle));
  EXPECT_FALSE(Solves(solution, GridOf("1")));
  std::swap(solution[2], solution[3]);
  EXPECT_FALSE(Solves(solution, puzzle));
}

TEST(Transform, TakesASolvedPuzzleToAnotherOne) {
  Random random(1);
  std::set<Grid> seen;
  for (int i = 0; i < 200; ++i) {
    const Transform transform = RandomTransform(random);
    const Grid puzzle = transform(GridOf(kClassicPuzzle));
    EXPECT_EQ(CountGivens(puzzle), 30);
    EXPECT_TRUE(Solves(transform(GridOf(kClassicSolution)), puzzle));
    seen.insert(puzzle);
  }
  EXPECT_EQ(seen.size(), 200);
}

}  // namespace
}  // namespace ninefold
