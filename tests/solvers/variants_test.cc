#include "tests/support/variants.h"

#include <algorithm>
#include <vector>

#include "engine/core/grid.h"
#include "engine/core/transform.h"
#include "gtest/gtest.h"
#include "tests/support/mixed_grids.h"

namespace ninefold {
namespace {

struct Solved {
  std::vector<Answer> answers;
  std::uint64_t guesses;
};

Solved SolveWith(Solver& solver, absl::Span<const Grid> puzzles, const Question& question) {
  // Answers start as rubbish, as they do when a caller reuses its buffer.
  std::vector<Answer> answers(puzzles.size(), {7, {}, true});
  const std::uint64_t guesses = solver.Solve(puzzles, question, absl::MakeSpan(answers));
  return {answers, guesses};
}

Solved SolveWith(std::string_view name, absl::Span<const Grid> puzzles, const Question& question) {
  return SolveWith(*FindVariant(name).value()->make(BestIsa()), puzzles, question);
}

// The classic solution without its first three rows. Each column lacks three digits, and they can
// be put back in many ways.
Grid BlankBand() {
  Grid grid = GridOf(kClassicSolution);
  std::fill_n(grid.begin(), 27, 0);
  return grid;
}

class EveryVariant : public testing::TestWithParam<VariantBuild> {};
INSTANTIATE_TEST_SUITE_P(, EveryVariant, testing::ValuesIn(EveryBuild()),
                         testing::PrintToStringParamName());

TEST_P(EveryVariant, CountsAsTheReferenceDoesAtBatchSizesAroundTheLaneCounts) {
  const std::vector<Grid> grids = MixedGrids(1100, 1);
  const std::vector<Answer> expected = SolveWith("reference", grids, {.limit = 5}).answers;
  const std::unique_ptr<Solver> solver = GetParam().Make();
  std::vector<std::size_t> sizes = {0, 1, 2, 1100};
  if (GetParam().variant->vectorised) {
    sizes.insert(sizes.end(), {95, 96, 127, 128, 129, 255, 256, 257, 511, 512, 513, 1025});
  }
  for (const std::size_t size : sizes) {
    for (const std::uint64_t limit : {1, 2, 5}) {
      const std::size_t first = grids.size() - size;
      const std::vector<Answer> answers =
          SolveWith(*solver, absl::MakeSpan(grids).subspan(first), {.limit = limit}).answers;
      for (std::size_t i = 0; i < size; ++i) {
        const Grid& puzzle = grids[first + i];
        ASSERT_FALSE(answers[i].gave_up) << ToString(puzzle);
        ASSERT_EQ(answers[i].solutions, std::min(limit, expected[first + i].solutions))
            << ToString(puzzle) << " among " << size;
        ASSERT_TRUE(answers[i].solutions == 0 || Solves(answers[i].solution, puzzle))
            << ToString(puzzle) << " among " << size;
      }
    }
  }
}

TEST_P(EveryVariant, CountsEachOfManySolutionsOnce) {
  Random random(2);
  std::vector<Grid> grids = {BlankBand()};
  while (grids.size() < 12) grids.push_back(KeepGivens(RandomSolution(random), 27, random));
  const Question all = {.limit = kUnlimited, .wants_solution = false};
  const std::vector<Answer> expected = SolveWith("bitmask", grids, all).answers;
  const std::vector<Answer> answers = SolveWith(*GetParam().Make(), grids, all).answers;
  for (std::size_t i = 0; i < grids.size(); ++i) {
    EXPECT_EQ(answers[i].solutions, expected[i].solutions) << ToString(grids[i]);
  }
  EXPECT_GE(expected[0].solutions, 96);  // the fewest ways to fill any band
}

TEST_P(EveryVariant, FillsTheEmptyGridHoweverDeepThatGoes) {
  const std::vector<Grid> grids(130, Grid{});
  for (const Answer& answer : SolveWith(*GetParam().Make(), grids, {.limit = 40}).answers) {
    ASSERT_EQ(answer.solutions, 40);
    ASSERT_TRUE(Solves(answer.solution, Grid{}));
  }
}

TEST_P(EveryVariant, GivesUpOnlyWhereTheBudgetRunsOut) {
  Grid one_blank = GridOf(kClassicSolution);
  one_blank[40] = 0;
  std::vector<Grid> grids(300, one_blank);
  for (std::size_t i = 0; i < grids.size(); i += 3) grids[i] = {};
  const std::unique_ptr<Solver> solver = GetParam().Make();
  const std::vector<Answer> answers = SolveWith(*solver, grids, {.budget = 5}).answers;
  for (std::size_t i = 0; i < grids.size(); ++i) {
    ASSERT_EQ(answers[i].gave_up, i % 3 == 0) << i;
    ASSERT_EQ(answers[i].solutions, i % 3 == 0 ? 0 : 1) << i;
  }
  // The abandoned searches leave nothing behind.
  const std::vector<Grid> bands(300, BlankBand());
  const std::uint64_t expected =
      SolveWith("bitmask", {BlankBand()}, {.limit = 9999}).answers[0].solutions;
  for (const Answer& answer : SolveWith(*solver, bands, {.limit = 9999}).answers) {
    ASSERT_EQ(answer.solutions, expected);
  }
}

TEST(Lesson, PlacesTheKnownNumberOfDigitsOnTheClassicPuzzle) {
  for (const std::string_view name : {"reference", "bitmask"}) {
    const Solved solved = SolveWith(name, {GridOf(kClassicPuzzle)}, {.limit = 1});
    EXPECT_EQ(solved.guesses, 4208) << name;
    EXPECT_EQ(solved.answers[0].solution, GridOf(kClassicSolution)) << name;
  }
}

TEST(Lesson, BitmaskPlacesAsManyDigitsAsTheReferenceOnEveryPuzzle) {
  for (const Grid& grid : MixedGrids(500, 3)) {
    ASSERT_EQ(SolveWith("bitmask", {grid}, {}).guesses, SolveWith("reference", {grid}, {}).guesses)
        << ToString(grid);
  }
}

TEST(Auto, EscapesHeavyTailsAloneAndAmongOtherPuzzles) {
  const Grid heavy =
      GridOf("..4.21..8....5....2.........3...5...1....2.......1............4........752...7.1.");
  Random random(4);
  for (const std::size_t size : {1, 50, 600}) {
    std::vector<Grid> grids(size, GridOf(kClassicPuzzle));
    for (std::size_t i = 0; i < size; i += 25) grids[i] = RandomTransform(random)(heavy);
    const Solved solved = SolveWith("auto", grids, {});
    for (std::size_t i = 0; i < size; ++i) {
      ASSERT_FALSE(solved.answers[i].gave_up);
      ASSERT_EQ(solved.answers[i].solutions, i % 25 == 0 ? 0 : 1);
    }
    EXPECT_LT(solved.guesses, 100000 * (1 + size / 25));  // unguarded, some take many millions
  }
}

}  // namespace
}  // namespace ninefold
