#include "engine/rating/rating.h"

#include <algorithm>
#include <vector>

#include "engine/batch/parallel.h"
#include "engine/core/grid.h"
#include "engine/core/transform.h"
#include "engine/rating/tier.h"
#include "gtest/gtest.h"
#include "tests/rating/rated_puzzles.h"
#include "tests/support/grids.h"

namespace ninefold {
namespace {

std::vector<Rating> RatingsOf(const std::vector<Grid>& puzzles, int threads = 1) {
  std::vector<Rating> ratings(puzzles.size());
  WithThreads(threads, [&] { RateInParallel(puzzles, absl::MakeSpan(ratings)); });
  return ratings;
}

TEST(Rating, KeepsItsScoresInEveryArrangementOnAnyThreads) {
  constexpr int kCopies = 8;
  Random random(7);
  std::vector<Grid> puzzles;
  for (const RatedPuzzle& rated : kRatedPuzzles) {
    for (int i = 0; i < kCopies; ++i) {
      puzzles.push_back(RandomTransform(random)(GridOf(rated.puzzle)));
    }
  }
  for (const int threads : {1, 3}) {
    const std::vector<Rating> ratings = RatingsOf(puzzles, threads);
    for (std::size_t i = 0; i < ratings.size(); ++i) {
      const RatedPuzzle& rated = kRatedPuzzles[i / kCopies];
      EXPECT_EQ(ratings[i].status, Status::kUnique) << rated.puzzle;
      EXPECT_EQ(ratings[i].tier, rated.tier) << rated.puzzle;
      EXPECT_EQ(ratings[i].score, rated.score) << rated.puzzle;
    }
  }
}

TEST(Rating, CountsARoundForAllTheSinglesInSight) {
  Grid grid = GridOf(kClassicSolution);
  EXPECT_EQ(RatingOf(grid).score, 0);
  std::fill_n(grid.begin(), 9, 0);
  EXPECT_EQ(RatingOf(grid).score, 1);
  EXPECT_EQ(RatingsOf({grid})[0].clues, 72);
}

TEST(Rating, RatesOnlyPuzzlesWithOneSolution) {
  const std::vector<Rating> ratings =
      RatingsOf({Grid{}, GridOf("11"), GridOf("4...........123.........123")});
  EXPECT_EQ(ratings[0].status, Status::kMultiple);
  EXPECT_EQ(ratings[1].status, Status::kConflict);
  EXPECT_EQ(ratings[2].status, Status::kUnsolvable);
  for (const Rating& rating : ratings) EXPECT_EQ(rating.score, 0);
}

// Many at once go on the lanes, and one alone does not.
TEST(Rating, IsTheSameOnLanesOnEveryInstructionSet) {
  Random random(3);
  std::vector<Grid> puzzles;
  std::vector<const RatedPuzzle*> expected;
  while (puzzles.size() < 1200) {
    for (const RatedPuzzle& rated : kRatedPuzzles) {
      if (rated.score > 3000) continue;
      puzzles.push_back(RandomTransform(random)(GridOf(rated.puzzle)));
      expected.push_back(&rated);
    }
  }
  for (const Isa isa : SupportedIsas()) {
    const std::vector<Rating> ratings = ninefold::RatingsOf(puzzles, kHighestScore, isa);
    const std::vector<Tier> tiers = TiersOf(puzzles, Tier::kFish, isa);
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
      ASSERT_EQ(ratings[i].score, expected[i]->score) << IsaName(isa) << ToString(puzzles[i]);
      ASSERT_EQ(tiers[i], expected[i]->tier) << IsaName(isa) << ToString(puzzles[i]);
    }
  }
}

TEST(Rating, StopsAtACeiling) {
  for (const RatedPuzzle& rated : kRatedPuzzles) {
    for (const int ceiling : {0, 10, 30, rated.score - 1, rated.score, rated.score + 1}) {
      const Rating rating = RatingOf(GridOf(rated.puzzle), ceiling);
      EXPECT_EQ(rating.tier, rated.tier) << rated.puzzle;
      EXPECT_EQ(rating.score, std::min(rated.score, ceiling)) << rated.puzzle;
    }
  }
}

TEST(Rating, StopsAtTheHighestScore) { EXPECT_EQ(RatingOf(Grid{}).score, kHighestScore); }

}  // namespace
}  // namespace ninefold
