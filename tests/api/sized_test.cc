#include "ninefold/sized.h"
#include <gtest/gtest.h>
#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

namespace ninefold {
namespace {

TEST(Sized, GeneratedPuzzlesSolveToTheirSolutions) {
  for (const sized::Box box : {sized::Box{2, 2}, {3, 2}, {3, 3}, {4, 4}}) {
    std::vector<sized::Grid> puzzles;
    std::vector<sized::Grid> solutions;
    for (const auto& [givens, solution] : sized::Generate(box, 5, {.difficulty = "easy"})) {
      puzzles.push_back(givens);
      solutions.push_back(solution);
    }
    puzzles = sized::Shuffle(puzzles, {.seed = 7});
    solutions = sized::Shuffle(solutions, {.seed = 7});
    const std::vector<sized::Verdict> verdicts = sized::Solve(puzzles);
    ASSERT_EQ(verdicts.size(), 5U);
    for (std::size_t i = 0; i < verdicts.size(); ++i) {
      EXPECT_EQ(verdicts[i].status, Status::kUnique);
      EXPECT_EQ(verdicts[i].solution, solutions[i]);
    }
  }
}

TEST(Sized, CountsListsAndMinimizes) {
  const std::vector grids = {sized::FromText("................"),
                             sized::FromText("1234341221434321")};
  EXPECT_EQ(sized::Count(grids), (std::vector<std::uint64_t>{288, 1}));
  std::vector<std::string> listed;
  sized::SolveAll(grids, [&](std::size_t /*puzzle*/, const sized::Grid& solution) {
    listed.push_back(sized::ToText(solution));
    return true;
  });
  ASSERT_EQ(listed.size(), 289U);
  EXPECT_TRUE(std::is_sorted(listed.begin(), listed.end() - 1));
  const auto minimized = sized::Minimize(grids);
  EXPECT_EQ(minimized[0].status, Status::kMultiple);
  EXPECT_GE(std::ranges::count(minimized[1].puzzle.cells, 0), 10);
  EXPECT_EQ(sized::Solve({&minimized[1].puzzle, 1})[0].solution, grids[1]);
}

TEST(Sized, RefusesWhatIsNoGrid) {
  EXPECT_THROW(sized::FromText("5..............."), std::invalid_argument);
  EXPECT_THROW(sized::FromText("..............."), std::invalid_argument);
  const std::vector<sized::Grid> mixed = {sized::FromText(std::string(16, '.')),
                                          sized::FromText(std::string(36, '.'))};
  EXPECT_THROW(sized::Solve(mixed), std::invalid_argument);
  EXPECT_THROW(sized::Generate({6, 6}, 1), std::invalid_argument);
}

}  // namespace
}  // namespace ninefold
