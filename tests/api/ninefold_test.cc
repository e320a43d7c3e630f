#include "ninefold/ninefold.h"

#include <chrono>
#include <stdexcept>
#include <system_error>
#include <thread>

#include "gmock/gmock.h"
#include "ninefold/pencil.h"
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

TEST(LibraryTest, SolveAllGoesInOrderUntilItIsToldToEnd) {
  std::vector<std::size_t> puzzles;
  std::vector<std::string> ends;
  const auto take = [&](std::size_t puzzle, const Grid& solution) {
    puzzles.push_back(puzzle);
    ends.push_back(ToText(solution).substr(72));
    return puzzles.size() < 4;
  };
  SolveAll(kOneOfEach, take, {.limit = 2});
  EXPECT_THAT(puzzles, ElementsAre(0, 1, 1));
  EXPECT_THAT(ends, ElementsAre("345286179", "978531642", "972538641"));
  SolveAll(std::vector<Grid>(1), take);
  EXPECT_EQ(puzzles.size(), 4U);
}

TEST(LibraryTest, MinimizeChangesOnlyWhatHasOneSolution) {
  const std::vector<Minimized<Grid>> results = Minimize(kOneOfEach, {.seed = 1});
  EXPECT_GT(std::ranges::count(results[0].puzzle, 0), 51);
  EXPECT_EQ(ToText(Solve({&results[0].puzzle, 1})[0].solution), kClassicSolution);
  EXPECT_EQ(results[2].puzzle, kOneOfEach[2]);
  EXPECT_EQ(results[2].status, Status::kConflict);
}

TEST(LibraryTest, PencilMarksGoThroughEachOfTheirFunctions) {
  std::vector marks(2, pencil::FromText(kClassicPuzzle));
  marks[1][2] &= ~(1 << 3);  // the solution has a 4 there
  EXPECT_TRUE(pencil::ToText(marks[1]).starts_with("....5......3......123.56789"));
  EXPECT_EQ(pencil::FromText(pencil::ToText(marks[1])), marks[1]);
  EXPECT_THAT(pencil::Count(marks), ElementsAre(1, 0));
  const std::vector restored = {pencil::Minimize(marks)[0].puzzle};
  EXPECT_NE(restored[0], marks[0]);
  EXPECT_EQ(ToText(pencil::Solve(restored)[0].solution), kClassicSolution);
  int solutions = 0;
  pencil::SolveAll(restored, [&](std::size_t, const Grid&) { return ++solutions > 0; });
  EXPECT_EQ(solutions, 1);
  marks[1][0] = 512;
  EXPECT_THROW(pencil::Solve(marks), std::invalid_argument);
  EXPECT_THROW(pencil::FromText(std::string(729, '1')), std::invalid_argument);
}

TEST(LibraryTest, GenerateFollowsItsOptions) {
  const Puzzle third = Generate(3, {.seed = 5, .clues = "30"}).back();
  EXPECT_EQ(Generate(1, {.seed = 5, .skip = 2, .clues = "30"})[0].givens, third.givens);
  EXPECT_EQ(std::count(third.givens.begin(), third.givens.end(), 0), 51);
  EXPECT_EQ(Solve({&third.givens, 1})[0].solution, third.solution);
}

TEST(LibraryTest, GenerateSharesGridsOnlyWhenAsked) {
  for (const bool shared : {false, true}) {
    const Puzzle easy = Generate(1, {.difficulty = "easy", .shared_grids = shared})[0];
    EXPECT_EQ(Generate(1, {.shared_grids = shared})[0].solution == easy.solution, shared);
  }
}

TEST(LibraryTest, VicinityGivesEachPuzzleWithItsParent) {
  const Grid full = FromText(kClassicSolution);
  const std::vector<NearbyPuzzle> found = Vicinity({&full, 1}, {.remove = 1, .add = 0});
  ASSERT_EQ(found.size(), 81U);  // the grid has no symmetry
  EXPECT_EQ(ToText(found[0].givens), "." + std::string(kClassicSolution.substr(1)));
  EXPECT_EQ(found[0].solution, full);
  EXPECT_EQ(found[0].parent, full);
  EXPECT_THROW(Vicinity(kOneOfEach, {.add = 5}), std::invalid_argument);
}

TEST(LibraryTest, RateSeRatesOnlyPuzzlesWithOneSolution) {
  const std::vector<SeRating> ratings = RateSe(kOneOfEach);
  EXPECT_EQ(ratings[0].rating, 1.2);
  EXPECT_EQ(ratings[0].technique, "Hidden Single");
  EXPECT_EQ(ratings[1].status, Status::kMultiple);
  const Grid chains = Generate(1, {.se = "7.2"})[0].givens;
  EXPECT_EQ(RateSe({&chains, 1})[0].rating, 7.2);
  EXPECT_EQ(RateSe({&chains, 1}, {.budget = 1})[0].status, Status::kGaveUp);
}

TEST(LibraryTest, CanonMovesALoneGivenToTheEnd) {
  const Grid lone = GridOf("7");
  EXPECT_EQ(ToText(Canon({&lone, 1})[0], '0'), std::string(80, '0') + "1");
}

TEST(LibraryTest, RateGivesTheTierAndScoreOfTheManual) {
  const std::vector<Rating> ratings = Rate(kOneOfEach);
  EXPECT_EQ(ToText(ratings[0].tier), "singles");
  EXPECT_EQ(ratings[0].clues, 30);
  EXPECT_EQ(ratings[0].score, 5);
  EXPECT_EQ(ratings[1].status, Status::kMultiple);
}

TEST(LibraryTest, ShuffleKeepsEachSolutionWithItsPuzzle) {
  const std::vector<Puzzle> puzzles = Generate(2, {.seed = 1});
  const std::vector<Grid> givens = {puzzles[0].givens, puzzles[1].givens};
  const std::vector<Puzzle> shuffled = Shuffle(puzzles, {.seed = 7, .copies = 3});
  const std::vector<Grid> alone = Shuffle(givens, {.seed = 7, .copies = 3, .threads = 3});
  ASSERT_EQ(shuffled.size(), 6U);
  for (std::size_t i = 0; i < shuffled.size(); ++i) {
    EXPECT_EQ(shuffled[i].givens, alone[i]);
    EXPECT_NE(alone[i], givens[i / 3]);
    EXPECT_EQ(Canon(alone)[i], Canon(givens)[i / 3]);
    EXPECT_EQ(Solve(alone)[i].solution, shuffled[i].solution);
  }
}

TEST(LibraryTest, AStopEndsWorkThatWouldNeverEnd) {
  const std::vector<Grid> empty(1);
  for (const int threads : {1, 3}) {
    std::stop_source source;
    const std::jthread stopper([&] {
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
      source.request_stop();
    });
    const std::stop_token stop = source.get_token();
    EXPECT_THROW(Count(empty, {.limit = 0, .threads = threads, .stop = stop}), std::system_error);
    EXPECT_THROW(SolveAll(empty, [](auto...) { return true; }, {.stop = stop}), std::system_error);
    EXPECT_THROW(Generate(1'000'000'000, {.stop = stop}), std::system_error);
    EXPECT_THROW(Solve(empty, {.stop = stop}), std::system_error);
  }
}

TEST(LibraryTest, BadArgumentsThrow) {
  const std::vector<Grid> grids = {Grid{}, Grid{10}};
  const auto names_the_grid = ThrowsMessage<std::invalid_argument>(HasSubstr("grid 1"));
  EXPECT_THAT([&] { Solve(grids); }, names_the_grid);
  EXPECT_THAT([&] { Count(grids); }, names_the_grid);
  EXPECT_THAT([&] { Canon(grids); }, names_the_grid);
  EXPECT_THAT([&] { Rate(grids); }, names_the_grid);
  EXPECT_THAT([&] { Shuffle(grids); }, names_the_grid);
  EXPECT_THROW(Shuffle(kOneOfEach, {.copies = 0}), std::invalid_argument);
  EXPECT_THROW(Solve({}, {.threads = -1}), std::invalid_argument);
  EXPECT_THROW(Generate(1, {.clues = "16"}), std::invalid_argument);
  EXPECT_THROW(FromText("123"), std::invalid_argument);
}

}  // namespace
}  // namespace ninefold
