#include "engine/batch/lister.h"

#include <algorithm>
#include <deque>
#include <vector>

#include "engine/batch/arena.h"
#include "gtest/gtest.h"
#include "tests/support/mixed_marks.h"
#include "tests/support/variants.h"

namespace ninefold {
namespace {

using Lists = std::vector<std::deque<Grid>>;

// In the order in which `reference` meets them, with no sorting.
template <class Puzzle>
Lists ListsOfTheReference(const std::vector<Puzzle>& puzzles, std::uint64_t limit) {
  struct Collector final : SolutionList {
    Grid& Add(const Answer& /*answer*/) override { return lists.back().emplace_back(); }
    Lists lists;
  } collector;
  for (const Puzzle& puzzle : puzzles) {
    collector.lists.emplace_back();
    Answer answer;
    ReferenceVariant()
        .make(Isa::kPortable)
        ->Solve({&puzzle, 1}, {.limit = limit, .list = &collector}, {&answer, 1});
  }
  return collector.lists;
}

template <class Puzzle>
Lists ListsOf(const SolverChoice& choice, const std::vector<Puzzle>& puzzles, std::uint64_t limit) {
  Lists lists(puzzles.size());
  Lister<Puzzle> lister(choice);
  lister.Start(puzzles, limit);
  while (const std::optional<Listed> part = lister.Next()) {
    for (const Grid* solution : part->solutions) lists[part->puzzle].push_back(*solution);
  }
  return lists;
}

class Listing : public testing::TestWithParam<VariantBuild> {
 protected:
  static SolverChoice Choice() { return {GetParam().variant, GetParam().isa}; }
};
INSTANTIATE_TEST_SUITE_P(, Listing, testing::ValuesIn(EveryBuild()),
                         testing::PrintToStringParamName());

TEST_P(Listing, OfPencilMarksIsThatOfTheReference) {
  std::vector<Candidates> puzzles = MixedMarks(150, 3);
  Random random(4);
  puzzles.push_back(WithRivals(RandomSolution(random), 20, random));
  std::fill(puzzles.back().begin() + 36, puzzles.back().end(), kAllDigits);
  for (const std::uint64_t limit : {1, 3000}) {
    const Lists expected = ListsOfTheReference(puzzles, limit);
    ASSERT_EQ(expected.back().size(), limit);
    EXPECT_TRUE(ListsOf(Choice(), puzzles, limit) == expected) << limit;
  }
}

TEST_P(Listing, OfGridsIsThatOfTheReference) {
  Random random(5);
  std::vector<Grid> puzzles = {GridOf("11"), GridOf("12345678.........9")};
  for (int givens = 30; givens < 44; ++givens) {
    puzzles.push_back(KeepGivens(RandomSolution(random), givens, random));
  }
  puzzles.push_back(GridOf(kClassicSolution.substr(0, 42)));
  const Lists expected = ListsOfTheReference(puzzles, kUnlimited);
  ASSERT_GT(std::ranges::max(expected, {}, &std::deque<Grid>::size).size(), 2000);
  EXPECT_TRUE(ListsOf(Choice(), puzzles, kUnlimited) == expected);
}

TEST(ListerTest, ThreadsKeepTheOrderOfALongList) {
  const std::vector<Grid> empty(1);
  const Lists expected = ListsOfTheReference(empty, 120'000);
  for (const int threads : {1, 3}) {
    WithThreads(threads, [&] { EXPECT_TRUE(ListsOf({}, empty, 120'000) == expected) << threads; });
  }
}

TEST(ListerTest, ABudgetEndsAListWithWhatWasFoundInOrder) {
  const std::vector<Grid> empty(1);
  Lister<Grid> lister({.budget = 50'000});
  lister.Start(empty, kUnlimited);
  Lists found(1);
  Status last = Status::kMultiple;
  while (const std::optional<Listed> part = lister.Next()) {
    for (const Grid* solution : part->solutions) found[0].push_back(*solution);
    last = part->status;
  }
  EXPECT_EQ(last, Status::kGaveUp);
  ASSERT_FALSE(found[0].empty());
  EXPECT_TRUE(found == ListsOfTheReference(empty, found[0].size()));
}

}  // namespace
}  // namespace ninefold
