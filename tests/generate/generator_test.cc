#include "engine/generate/generator.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "engine/batch/parallel.h"
#include "engine/core/grid.h"
#include "engine/rating/tier.h"
#include "engine/solvers/scalar/mrv.h"
#include "gtest/gtest.h"

namespace ninefold {
namespace {

std::vector<Generated> Made(const Criteria& criteria, std::uint64_t count) {
  return Generate({.criteria = criteria, .seed = 7, .count = count}).value();
}

std::vector<Grid> PuzzlesOf(const Series& series) {
  const std::vector<Generated> all = Generate(series).value();
  std::vector<Grid> puzzles;
  puzzles.reserve(all.size());
  for (const Generated& made : all) puzzles.push_back(made.puzzle);
  return puzzles;
}

// 0, 1 or 2, from a variant that the generator never asks.
std::uint64_t SolutionsOf(const Grid& puzzle) {
  static const auto solver = MakeMrv();
  Answer answer;
  solver->Solve({&puzzle, 1}, {}, {&answer, 1});
  return answer.solutions;
}

bool IsMinimal(const Grid& puzzle) {
  for (int cell = 0; cell < kCells; ++cell) {
    Grid fewer = puzzle;
    fewer[cell] = 0;
    if (fewer != puzzle && SolutionsOf(fewer) == 1) return false;
  }
  return SolutionsOf(puzzle) == 1;
}

void ExpectUniqueWithClues(const Criteria& criteria, int count, int fewest, int most) {
  for (const Generated& made : Made(criteria, count)) {
    ASSERT_EQ(SolutionsOf(made.puzzle), 1) << ToString(made.puzzle);
    ASSERT_TRUE(Solves(made.solution, made.puzzle));
    ASSERT_GE(CountGivens(made.puzzle), fewest);
    ASSERT_LE(CountGivens(made.puzzle), most);
  }
}

TEST(GeneratorTest, PuzzlesAreUniqueAndWithinTheirBand) {
  ExpectUniqueWithClues({.difficulty = "easy"}, 10000, 81 - 50, 81 - 40);
  ExpectUniqueWithClues({.difficulty = "medium"}, 10000, 81 - 55, 81 - 50);
  ExpectUniqueWithClues({.difficulty = "hard"}, 10000, 81 - 60, 81 - 55);
  ExpectUniqueWithClues({.clues = "22"}, 20, 22, 22);
  ExpectUniqueWithClues({.clues = "80-81"}, 20, 80, 81);
  ExpectUniqueWithClues({.difficulty = "minimal", .clues = "27-40"}, 20, 27, 40);
}

TEST(GeneratorTest, MinimalPuzzlesNeedEveryGiven) {
  for (const Generated& made : Made({.difficulty = "minimal"}, 500)) {
    ASSERT_TRUE(IsMinimal(made.puzzle)) << ToString(made.puzzle);
  }
}

TEST(GeneratorTest, ExtremePuzzlesAreMinimalAndNeedGuessing) {
  const Generated made = Made({.difficulty = "extreme", .shared_grids = true}, 1).front();
  EXPECT_TRUE(IsMinimal(made.puzzle));
  EXPECT_TRUE(Solves(made.solution, made.puzzle));
  EXPECT_EQ(TierOf(made.puzzle), Tier::kGuess);
}

TEST(GeneratorTest, DigitsAreEquallyFrequentInEachCellAndNoPuzzleRepeats) {
  constexpr int kGrids = 100000;
  std::vector<Grid> grids = PuzzlesOf({.criteria = {.clues = "81"}, .count = kGrids});
  std::array<std::array<int, 9>, kCells> seen{};
  for (const Grid& grid : grids) {
    for (int cell = 0; cell < kCells; ++cell) ++seen[cell][grid[cell] - 1];
  }
  // Chance alone puts one of 729 counts 4.5 deviations out in one run of 200.
  const double deviation = std::sqrt(kGrids * (1.0 / 9) * (8.0 / 9));
  for (const auto& cell : seen) {
    for (const int count : cell) ASSERT_NEAR(count, kGrids / 9.0, 4.5 * deviation);
  }
  std::sort(grids.begin(), grids.end());
  EXPECT_EQ(std::adjacent_find(grids.begin(), grids.end()), grids.end());
}

TEST(GeneratorTest, GivensFollowTheSymmetry) {
  const std::pair<const char*, int (*)(int, int)> images[] = {
      {"rotate180", [](int row, int column) { return 80 - 9 * row - column; }},
      {"rotate90", [](int row, int column) { return 9 * (8 - column) + row; }},
      {"mirror", [](int row, int column) { return 9 * row + 8 - column; }},
      {"diagonal", [](int row, int column) { return 9 * column + row; }}};
  for (const auto& [name, image] : images) {
    const Criteria criteria = {.difficulty = "hard", .symmetry = name};
    ExpectUniqueWithClues(criteria, 20, 21, 26);
    for (const Generated& made : Made(criteria, 20)) {
      for (int cell = 0; cell < kCells; ++cell) {
        ASSERT_EQ(made.puzzle[cell] == 0, made.puzzle[image(cell / 9, cell % 9)] == 0) << name;
      }
    }
  }
}

TEST(GeneratorTest, PuzzlesNeedExactlyTheTierAskedFor) {
  for (const std::string_view tier : kTierNames) {
    for (const Generated& made : Made({.tier = std::string(tier)}, 5)) {
      EXPECT_EQ(TierName(TierOf(made.puzzle)), tier);
    }
  }
}

TEST(GeneratorTest, BlindRemovalReportsWhichAreAmbiguous) {
  int ambiguous = 0;
  for (const Generated& made : Made({.difficulty = "easy", .allow_multiple = true}, 300)) {
    ASSERT_EQ(made.status, SolutionsOf(made.puzzle) == 1 ? Status::kUnique : Status::kMultiple);
    ambiguous += made.status == Status::kMultiple ? 1 : 0;
  }
  EXPECT_GT(ambiguous, 0);
  EXPECT_LT(ambiguous, 300);
}

TEST(GeneratorTest, UnsolvablePuzzlesBreakNoRule) {
  for (const Generated& made : Made({.unsolvable = true}, 200)) {
    ASSERT_FALSE(HasConflict(made.puzzle));
    ASSERT_EQ(SolutionsOf(made.puzzle), 0);
  }
}

// At 23 clues most attempts fail, so the schedule differs with the count and the threads.
TEST(GeneratorTest, APuzzleDependsOnlyOnItsSeedAndNumber) {
  const Criteria criteria = {.clues = "23"};
  const std::vector<Grid> all = PuzzlesOf({.criteria = criteria, .seed = 1, .count = 300});
  EXPECT_NE(PuzzlesOf({.criteria = criteria, .seed = 2}).front(), all.front());
  for (const Isa isa : SupportedIsas()) {
    for (const int threads : {1, 3}) {
      WithThreads(threads, [&] {
        EXPECT_EQ(
            PuzzlesOf({.criteria = criteria, .seed = 1, .skip = 100, .count = 30, .isa = isa}),
            std::vector(all.begin() + 100, all.begin() + 130));
      });
    }
  }
}

TEST(GeneratorTest, RefusesWhatCannotBeMet) {
  const std::vector<Criteria> refused = {{.clues = "16"},
                                         {.clues = "30-25"},
                                         {.clues = "82"},
                                         {.clues = "-5"},
                                         {.clues = "25-"},
                                         {.difficulty = "tricky"},
                                         {.difficulty = "easy", .clues = "30"},
                                         {.clues = "26-27", .symmetry = "rotate90"},
                                         {.difficulty = "minimal", .allow_multiple = true},
                                         {.difficulty = "extreme", .symmetry = "mirror"},
                                         {.tier = "fish", .unsolvable = true},
                                         {.attempts = 0}};
  for (const Criteria& criteria : refused) {
    EXPECT_TRUE(absl::IsInvalidArgument(Generate({.criteria = criteria}).status()))
        << criteria.difficulty << ' ' << criteria.clues;
  }
  EXPECT_TRUE(absl::IsInvalidArgument(Generate({.skip = ~0ULL, .count = 2}).status()));
}

TEST(GeneratorTest, StopsWhenAPuzzleIsOutOfReach) {
  const Series series = {.criteria = {.clues = "18", .symmetry = "mirror", .attempts = 500},
                         .count = 3};
  EXPECT_TRUE(absl::IsResourceExhausted(Generate(series).status()));
}

TEST(GeneratorTest, TheSinkCanStopAnEndlessSeries) {
  const auto stop = [](absl::Span<const AnyGenerated>) { return absl::CancelledError(); };
  EXPECT_TRUE(absl::IsCancelled(Generate({.criteria = {.clues = "81"}, .count = ~0ULL}, stop)));
}

}  // namespace
}  // namespace ninefold
