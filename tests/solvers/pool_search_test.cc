#include "engine/solvers/auto/pool_search.h"

#include <deque>
#include <numeric>
#include <utility>

#include "engine/solvers/registry.h"
#include "gtest/gtest.h"
#include "tests/support/mixed_marks.h"

namespace ninefold {
namespace {

// Takes every part that is offered, and runs them one after another.
struct GreedySharing final : WorkSharing {
  void Lead(const std::function<void()>& first) override {
    for (first(); !parts.empty(); parts.pop_front()) parts.front()();
  }
  bool Wanting() override { return given < 20; }
  void Give(std::function<void()> part) override {
    parts.push_back(std::move(part));
    ++given;
  }

  std::deque<std::function<void()>> parts;
  int given = 0;
};

std::vector<Answer> AnswersOfThePool(Isa isa, const std::vector<Candidates>& puzzles,
                                     const Question& question) {
  std::vector<std::size_t> all(puzzles.size());
  std::iota(all.begin(), all.end(), 0);
  std::vector<Answer> answers(puzzles.size());
  PoolSearch(KernelsFor(isa)).Solve(puzzles, all, question, absl::MakeSpan(answers));
  return answers;
}

TEST(PoolSearchTest, CountsAsTheReferenceDoes) {
  const std::vector<Candidates> puzzles = MixedMarks(1200, 7);
  std::vector<Answer> expected(puzzles.size());
  ReferenceVariant().make(Isa::kPortable)->Solve(puzzles, {.limit = 40}, absl::MakeSpan(expected));
  for (const Isa isa : SupportedIsas()) {
    const std::vector<Answer> answers = AnswersOfThePool(isa, puzzles, {.limit = 40});
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
      ASSERT_EQ(answers[i].solutions, expected[i].solutions) << ToString(puzzles[i]);
      ASSERT_TRUE(expected[i].solutions != 1 || answers[i].solution == expected[i].solution);
    }
  }
}

TEST(PoolSearchTest, ItsSharedPartsAddUpToTheWhole) {
  Random random(8);
  const std::vector puzzles = {CandidatesOf(KeepGivens(RandomSolution(random), 24, random))};
  Answer expected;
  (*FindVariant("mrv"))
      ->make(Isa::kPortable)
      ->Solve(puzzles, {.limit = kUnlimited}, {&expected, 1});
  for (const Isa isa : SupportedIsas()) {
    GreedySharing sharing;
    EXPECT_EQ(
        AnswersOfThePool(isa, puzzles, {.limit = kUnlimited, .sharing = &sharing})[0].solutions,
        expected.solutions);
    EXPECT_GT(sharing.given, 1);
  }
}

TEST(PoolSearchTest, GivesUpAtItsBudget) {
  const std::vector puzzles = {CandidatesOf(Grid{})};
  EXPECT_TRUE(
      AnswersOfThePool(BestIsa(), puzzles, {.limit = kUnlimited, .budget = 1000})[0].gave_up);
}

}  // namespace
}  // namespace ninefold
