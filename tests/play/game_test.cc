#include "tools/play/game.h"

#include "engine/core/grid.h"
#include "engine/rating/tier.h"
#include "gtest/gtest.h"
#include "tests/support/grids.h"

namespace ninefold {
namespace {

TEST(Game, TheMistakesAreTheEntriesThatDifferFromTheOnlySolution) {
  const Grid puzzle = GridOf(kClassicPuzzle);
  Grid board = puzzle;
  board[2] = 1;   // breaks no rule; the solution has 4
  board[3] = 6;   // right
  board[78] = 9;  // clashes with a given
  EXPECT_EQ(*FindMistakes(puzzle, board), (std::vector<int>{2, 78}));
}

TEST(Game, AnEasyPuzzleNeedsOnlySingles) {
  for (int seed = 0; seed < 200; ++seed) {
    EXPECT_EQ(TierOf(NewPuzzle("easy", seed).value()), Tier::kSingles);
  }
}

TEST(Game, AnExpertPuzzleNeedsMoreThanLockedCandidates) {
  for (int seed = 0; seed < 12; ++seed) {
    const Grid puzzle = NewPuzzle("expert", seed).value();
    EXPECT_EQ(JudgeBoard(puzzle)->status, Status::kUnique);
    EXPECT_GT(TierOf(puzzle), Tier::kLocked);
  }
}

TEST(Game, EntriesThatLeadToAnySolutionAreNoMistakes) {
  EXPECT_TRUE(FindMistakes(Grid{}, GridOf("987654321"))->empty());
  EXPECT_EQ(*FindMistakes(Grid{}, GridOf("98765432.1.......1")), (std::vector<int>{17}));
  EXPECT_FALSE(FindMistakes(GridOf("11"), GridOf("11")).ok());
}

}  // namespace
}  // namespace ninefold
