#include "tools/play/game.h"

#include "engine/core/grid.h"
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

TEST(Game, EntriesThatLeadToAnySolutionAreNoMistakes) {
  EXPECT_TRUE(FindMistakes(Grid{}, GridOf("987654321"))->empty());
  EXPECT_EQ(*FindMistakes(Grid{}, GridOf("98765432.1.......1")), (std::vector<int>{17}));
  EXPECT_FALSE(FindMistakes(GridOf("11"), GridOf("11")).ok());
}

TEST(Game, HintsAloneFinishAPuzzle) {
  for (const Grid& puzzle : {GridOf(kClassicPuzzle), GridOf("5")}) {
    Grid board = puzzle;
    for (int left = kCells - CountGivens(puzzle); left > 0; --left) {
      const Hint hint = *FindHint(board);
      board[hint.cell] = hint.digit;
    }
    EXPECT_TRUE(Solves(board, puzzle));
    EXPECT_EQ(FindHint(board).status().message(), "the board is full");
  }
}

TEST(Game, AHintGivesItsReason) {
  EXPECT_EQ(FindHint(GridOf("12345678"))->reason,
            "Only 9 fits in row 1, column 9: its row, column and box hold all the others.");
  EXPECT_EQ(FindHint(GridOf(".23......"
                            "...1....."
                            "......1.."))
                ->reason,
            "In row 1, the only place for 1 is row 1, column 1.");
  EXPECT_EQ(FindHint(GridOf("1234567"))->reason,
            "No single is left. Of the 2 candidates in row 1, column 8, 8 leads to a solution.");
  EXPECT_EQ(FindHint(GridOf("11")).status().message(), "the board has no solution");
}

}  // namespace
}  // namespace ninefold
