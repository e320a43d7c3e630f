#include "tools/play/hint.h"

#include <algorithm>
#include <vector>

#include "absl/strings/match.h"
#include "engine/core/geometry.h"
#include "engine/core/grid.h"
#include "engine/generate/generator.h"
#include "gtest/gtest.h"
#include "tests/support/grids.h"

namespace ninefold {
namespace {

// Plays by hints alone, holding each page to the solution. Returns the deepest supposition.
int PlayByHints(Grid board, const Grid& solution) {
  int deepest = 0;
  for (int left = kCells - CountGivens(board); left > 0; --left) {
    const std::vector<HintPage> pages = FindHint(board).value();
    std::vector<Placement> supposed;
    for (const HintPage& page : pages) {
      if (page.technique == "suppose") supposed.push_back(page.placed.at(0));
      if (page.technique == "contradiction") {
        EXPECT_EQ(page.removed.at(0).cell, supposed.at(page.depth).cell);
        EXPECT_EQ(page.removed.at(0).digit, supposed.at(page.depth).digit);
        supposed.pop_back();
      }
      EXPECT_EQ(page.depth, supposed.size());
      EXPECT_FALSE(absl::StrContains(page.text, "After 0"));
      deepest = std::max(deepest, page.depth);
      if (page.depth > 0) continue;
      for (const Placement& gone : page.removed) EXPECT_NE(solution[gone.cell], gone.digit);
      EXPECT_EQ(page.placed.size(), &page == &pages.back());
    }
    EXPECT_TRUE(pages.back().technique.ends_with("-single")) << pages.back().text;
    EXPECT_EQ(absl::StrContains(pages.back().text, "rests on earlier steps"), pages.size() > 1)
        << pages.back().text;
    board[pages.back().placed.at(0).cell] = pages.back().placed.at(0).digit;
  }
  EXPECT_EQ(board, solution);
  return deepest;
}

TEST(Hint, EveryHintOfAHundredHardGamesHasAReason) {
  const auto games = Generate({.criteria = {.difficulty = "hard"}, .seed = 1, .count = 100});
  int with_trials = 0;
  for (const Generated& game : games.value()) {
    with_trials += PlayByHints(game.puzzle, game.solution) > 0;
  }
  EXPECT_GT(with_trials, 0);
}

TEST(Hint, TrialsNestOnArtoInkalasPuzzle) {
  EXPECT_EQ(
      PlayByHints(
          GridOf(
              "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."),
          GridOf(
              "812753649943682175675491283154237896369845721287169534521974368438526917796318452")),
      2);
}

TEST(Hint, ASingleNamesItsCellAndUnit) {
  const std::vector<HintPage> pages =
      *FindHint(GridOf(".23......"
                       "...1....."
                       "......1.."));
  ASSERT_EQ(pages.size(), 1);
  EXPECT_EQ(pages[0].text, "In the top-left box, the only place for 1 is row 1 column 1.");
  EXPECT_EQ(pages[0].cells, std::vector<int>{0});
  EXPECT_EQ(pages[0].units, std::vector<int>{18});
}

TEST(Hint, AChoiceBetweenSolutionsIsCalledOne) {
  EXPECT_EQ(FindHint(GridOf("1234567"))->back().text,
            "This board has several solutions, so you may choose: in row 1 column 8, both 8 and 9 "
            "lead to one. Take 8.");
  const Grid start = GridOf(kClassicSolution.substr(0, 63));
  Grid board = start;
  for (int left = 18; left > 0; --left) {
    const Placement next = FindHint(board)->back().placed.at(0);
    board[next.cell] = next.digit;
  }
  EXPECT_TRUE(Solves(board, start));
  EXPECT_EQ(FindHint(board).status().message(), "the board is full");
  EXPECT_EQ(FindHint(GridOf("11")).status().message(), "the board has no solution");
}

}  // namespace
}  // namespace ninefold
