#include "ninefold/ninefold.h"

#include <stdexcept>

#include "gmock/gmock.h"
#include "tests/support/grids.h"

namespace ninefold {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

const std::vector<Grid> kOneOfEach = {GridOf(kClassicPuzzle), Grid{}, GridOf("11"),
                                      GridOf("12345678.........9")};

TEST(LibraryTest, SolveGivesEachPuzzleItsVerdict) {
  const std::vector<Verdict> verdicts = Solve(kOneOfEach);
  std::vector<std::string_view> statuses;
  statuses.reserve(verdicts.size());
  for (const Verdict& verdict : verdicts) statuses.push_back(ToText(verdict.status));
  EXPECT_THAT(statuses, ElementsAre("unique", "multiple", "conflict", "unsolvable"));
  EXPECT_EQ(ToText(verdicts[0].solution), kClassicSolution);
  EXPECT_TRUE(ToText(verdicts[1].solution).starts_with("123456789456789123789123456"));
  EXPECT_EQ(Solve(kOneOfEach, {.any = true, .threads = 3})[1].status, Status::kSolved);
  EXPECT_TRUE(Solve({}).empty());
}

TEST(LibraryTest, CountStopsAtTheLimit) {
  EXPECT_THAT(Count(kOneOfEach, {.limit = 50}), ElementsAre(1, 50, 0, 0));
  EXPECT_THAT(Count(std::span(kOneOfEach).first(1), {.limit = 0}), ElementsAre(1));
}

TEST(LibraryTest, GenerateFollowsItsOptions) {
  const Puzzle third = Generate(3, {.seed = 5, .clues = "30"}).back();
  EXPECT_EQ(Generate(1, {.seed = 5, .skip = 2, .clues = "30"})[0].givens, third.givens);
  EXPECT_EQ(std::count(third.givens.begin(), third.givens.end(), 0), 51);
  EXPECT_EQ(Solve({&third.givens, 1})[0].solution, third.solution);
}

TEST(LibraryTest, CanonMovesALoneGivenToTheEnd) {
  const Grid lone = GridOf("7");
  EXPECT_EQ(ToText(Canon({&lone, 1})[0], '0'), std::string(80, '0') + "1");
}

TEST(LibraryTest, BadArgumentsThrow) {
  const std::vector<Grid> grids = {Grid{}, Grid{10}};
  const auto names_the_grid = ThrowsMessage<std::invalid_argument>(HasSubstr("grid 1"));
  EXPECT_THAT([&] { Solve(grids); }, names_the_grid);
  EXPECT_THAT([&] { Count(grids); }, names_the_grid);
  EXPECT_THAT([&] { Canon(grids); }, names_the_grid);
  EXPECT_THROW(Solve({}, {.threads = -1}), std::invalid_argument);
  EXPECT_THROW(Generate(1, {.clues = "16"}), std::invalid_argument);
  EXPECT_THROW(FromText("123"), std::invalid_argument);
}

}  // namespace
}  // namespace ninefold
