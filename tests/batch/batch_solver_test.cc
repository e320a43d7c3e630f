#include "engine/batch/batch_solver.h"

#include <fstream>
#include <map>
#include <string>
#include <vector>

#include "absl/strings/str_split.h"
#include "engine/batch/parallel.h"
#include "engine/core/grid.h"
#include "engine/core/status.h"
#include "gtest/gtest.h"
#include "tests/support/mixed_grids.h"
#include "tests/support/variants.h"

namespace ninefold {
namespace {

std::vector<Verdict> VerdictsOf(const SolverChoice& choice, absl::Span<const Grid> puzzles,
                                Proof proof = Proof::kUniqueness) {
  std::vector<Verdict> verdicts(puzzles.size());
  BatchSolver(choice).Solve(puzzles, proof, absl::MakeSpan(verdicts));
  return verdicts;
}

std::string Describe(const Verdict& verdict) {
  return std::string(StatusName(verdict.status)) + " " + ToString(verdict.solution);
}

class EveryBatchSolver : public testing::TestWithParam<VariantBuild> {
 protected:
  static SolverChoice Choice() { return {GetParam().variant, GetParam().isa}; }
};
INSTANTIATE_TEST_SUITE_P(, EveryBatchSolver, testing::ValuesIn(EveryBuild()),
                         testing::PrintToStringParamName());

TEST_P(EveryBatchSolver, GivesTheVerdictsOfTheReference) {
  const std::vector<Grid> grids = MixedGrids(1100, 5);
  const std::vector<Verdict> expected = VerdictsOf({&ReferenceVariant()}, grids);
  const std::vector<Verdict> verdicts = VerdictsOf(Choice(), grids);
  std::map<Status, int> seen;
  for (std::size_t i = 0; i < grids.size(); ++i) {
    ASSERT_EQ(Describe(verdicts[i]), Describe(expected[i])) << ToString(grids[i]);
    ++seen[expected[i].status];
  }
  for (const Status status :
       {Status::kUnique, Status::kMultiple, Status::kUnsolvable, Status::kConflict}) {
    EXPECT_GT(seen[status], 50) << StatusName(status);
  }
}

TEST_P(EveryBatchSolver, DecidesTheAwkwardGrids) {
  std::ifstream file(NINEFOLD_SOURCE_DIR "/tests/batch/awkward.csv");
  std::vector<Grid> grids;
  std::vector<Verdict> expected;
  std::string line;
  for (std::getline(file, line); std::getline(file, line);) {
    const std::vector<std::string> fields = absl::StrSplit(line, ',');
    grids.push_back(GridOf(fields[0]));
    expected.push_back({GridOf(fields[2]), ParseStatus(fields[1]).value()});
  }
  SolverChoice choice = Choice();
  const bool has_heavy_tail = choice.variant->name != "auto" && choice.variant->name != "weighted";
  if (has_heavy_tail) choice.budget = 20000;

  const std::vector<Verdict> verdicts = VerdictsOf(choice, grids);
  int decided = 0;
  for (std::size_t i = 0; i < grids.size(); ++i) {
    if (has_heavy_tail && verdicts[i].status == Status::kGaveUp) continue;
    EXPECT_EQ(Describe(verdicts[i]), Describe(expected[i])) << ToString(grids[i]);
    ++decided;
  }
  EXPECT_GE(decided, 30);
}

TEST(BatchSolver, FindsTheFirstSolutionOfSparseGrids) {
  Random random(6);
  std::vector<Grid> grids;
  while (grids.size() < 700) {
    grids.push_back(KeepGivens(RandomSolution(random), 5 + random.Below(20), random));
  }
  const SolverChoice lesson = {FindVariant("bitmask").value(), BestIsa(), 100000};
  const std::vector<Verdict> expected = VerdictsOf(lesson, grids);
  for (const Isa isa : SupportedIsas()) {
    const std::vector<Verdict> verdicts = VerdictsOf({&AutoVariant(), isa}, grids);
    int compared = 0;
    for (std::size_t i = 0; i < grids.size(); ++i) {
      if (expected[i].status == Status::kGaveUp) continue;
      ASSERT_EQ(Describe(verdicts[i]), Describe(expected[i])) << ToString(grids[i]);
      ++compared;
    }
    EXPECT_GT(compared, 500);
  }
}

TEST(BatchSolver, VerdictsDoNotDependOnTheSpanBefore) {
  const std::vector<Grid> grids = MixedGrids(1100, 8);
  const std::vector<Verdict> expected = VerdictsOf({&ReferenceVariant()}, grids);
  for (const Isa isa : SupportedIsas()) {
    BatchSolver solver({&AutoVariant(), isa});
    std::vector<Verdict> verdicts(grids.size());
    solver.Solve(std::vector<Grid>(grids.size()), Proof::kUniqueness, absl::MakeSpan(verdicts));
    solver.Solve(grids, Proof::kUniqueness, absl::MakeSpan(verdicts));
    for (std::size_t i = 0; i < grids.size(); ++i) {
      ASSERT_EQ(Describe(verdicts[i]), Describe(expected[i])) << ToString(grids[i]);
    }
  }
}

TEST(BatchSolver, WithoutProofAnySolutionIsSolved) {
  const std::vector<Verdict> verdicts =
      VerdictsOf({}, {Grid{}, GridOf(kClassicPuzzle), GridOf("11")}, Proof::kNone);
  EXPECT_EQ(verdicts[0].status, Status::kSolved);
  EXPECT_TRUE(Solves(verdicts[0].solution, Grid{}));
  EXPECT_EQ(Describe(verdicts[1]), "solved " + std::string(kClassicSolution));
  EXPECT_EQ(verdicts[2].status, Status::kConflict);
}

TEST(BatchSolver, AConflictIsNeverGivenUp) {
  EXPECT_EQ(VerdictsOf({.budget = 0}, {GridOf("1.......1")})[0].status, Status::kConflict);
}

std::uint64_t CountOnThreads(int threads, const SolverChoice& choice, const Grid& puzzle,
                             std::uint64_t limit) {
  SolutionCount count{};
  WithThreads(threads, [&] {
    BatchSolver(choice).Count(absl::Span<const Grid>(&puzzle, 1), limit, {&count, 1});
  });
  return count.solutions;
}

TEST(Parallel, ACountSharedAmongThreadsIsExact) {
  Grid puzzle = GridOf(kClassicPuzzle);
  std::fill_n(puzzle.begin(), 20, 0);
  Answer expected{};
  FindVariant("dlx").value()->make(BestIsa())->Solve({&puzzle, 1}, {.limit = kUnlimited},
                                                     {&expected, 1});
  ASSERT_GT(expected.solutions, 30000);  // enough to be shared
  for (const Isa isa : SupportedIsas()) {
    for (const int threads : {1, 2, 7}) {
      const SolverChoice choice = {&AutoVariant(), isa};
      EXPECT_EQ(CountOnThreads(threads, choice, puzzle, kUnlimited), expected.solutions);
      EXPECT_EQ(CountOnThreads(threads, choice, puzzle, expected.solutions + 1),
                expected.solutions);
      EXPECT_EQ(CountOnThreads(threads, choice, Grid{}, 50001), 50001);
    }
  }
}

TEST(Parallel, VerdictsDoNotDependOnTheThreadCount) {
  const std::vector<Grid> grids = MixedGrids(700, 7);
  const std::vector<Verdict> expected = VerdictsOf({&ReferenceVariant()}, grids);
  for (const int threads : {1, 2, 7}) {
    std::vector<Verdict> verdicts(grids.size());
    WithThreads(threads, [&] {
      EXPECT_EQ(ThreadCount(), threads);
      ShareOut(grids.size(), [&](const NextSlice& next) {
        BatchSolver solver;
        for (std::size_t begin = 0, end = 0; next(begin, end);) {
          solver.Solve(absl::MakeConstSpan(grids).subspan(begin, end - begin), Proof::kUniqueness,
                       absl::MakeSpan(verdicts).subspan(begin, end - begin));
        }
      });
    });
    for (std::size_t i = 0; i < grids.size(); ++i) {
      ASSERT_EQ(Describe(verdicts[i]), Describe(expected[i])) << threads << " threads";
    }
  }
}

}  // namespace
}  // namespace ninefold
