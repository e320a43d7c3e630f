#include "engine/datasets/audit/overlap.h"

#include "gtest/gtest.h"

namespace ninefold {
namespace {

// A puzzle of its own class, whose solution is drawn from as many classes as there really are.
OverlapIndex::Puzzle RandomPuzzle(Random& random) {
  const Fingerprint own = {random.Next(), random.Next()};
  const std::uint64_t solution = random.Next() % 5'472'730'538;
  return {own, {own, own, {Mix(solution), Mix(~solution)}}, 9};
}

SharedSolutions Compare(int tests, int trainings, int planted, int copies = 1) {
  Random random(1);
  OverlapIndex index;
  std::vector<Fingerprint> leaked;
  for (int i = 0; i < trainings; ++i) {
    const OverlapIndex::Puzzle puzzle = RandomPuzzle(random);
    index.AddOther(puzzle, "train", i);
    if (i < planted) leaked.push_back(puzzle.classes.back());
  }
  for (int i = 0; i < tests; ++i) {
    OverlapIndex::Puzzle puzzle = RandomPuzzle(random);
    if (i < planted) puzzle.classes.back() = leaked[i];
    for (int copy = 0; copy < copies; ++copy) index.Check(puzzle, true);
  }
  return index.Shared();
}

TEST(Overlap, TwentySolutionsPlantedInSetsOf100000AreALeak) {
  EXPECT_TRUE(Compare(100'000, 100'000, 20).IsBeyondChance());
}

TEST(Overlap, UnrelatedSetsOf100000AndAMillionShareSolutionsByChance) {
  const SharedSolutions shared = Compare(100'000, 1'000'000, 0);
  EXPECT_GT(shared.classes, 5);
  EXPECT_NEAR(shared.expected, 18.27, 0.01);
  EXPECT_FALSE(shared.IsBeyondChance());
}

TEST(Overlap, OneSolutionIsALeakBetweenSmallSets) {
  EXPECT_TRUE(Compare(200, 200, 1).IsBeyondChance());
  EXPECT_FALSE(Compare(200, 200, 0).IsBeyondChance());
}

TEST(Overlap, CopiesOfARowAreOneCoincidence) {
  const SharedSolutions shared = Compare(10'000, 10'000, 1, 10);
  EXPECT_EQ(shared.classes, 1);
  EXPECT_FALSE(shared.IsBeyondChance());
}

}  // namespace
}  // namespace ninefold
