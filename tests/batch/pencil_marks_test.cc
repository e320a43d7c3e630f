#include <map>
#include <string>
#include <vector>

#include "engine/batch/parallel.h"
#include "engine/core/status.h"
#include "gtest/gtest.h"
#include "tests/support/mixed_grids.h"
#include "tests/support/mixed_marks.h"
#include "tests/support/variants.h"

namespace ninefold {
namespace {

template <class Puzzle>
std::vector<std::string> LinesOf(const SolverChoice& choice, const std::vector<Puzzle>& puzzles) {
  std::vector<Verdict> verdicts(puzzles.size());
  BatchSolver(choice).Solve(puzzles, Proof::kUniqueness, absl::MakeSpan(verdicts));
  std::vector<std::string> lines;
  lines.reserve(verdicts.size());
  for (const auto& [solution, status] : verdicts) {
    lines.push_back(ToString(solution) + std::string(StatusName(status)));
  }
  return lines;
}

std::vector<std::uint64_t> CountsOf(const SolverChoice& choice,
                                    absl::Span<const Candidates> puzzles, std::uint64_t limit) {
  std::vector<SolutionCount> counts(puzzles.size());
  BatchSolver(choice).Count(puzzles, limit, absl::MakeSpan(counts));
  std::vector<std::uint64_t> numbers;
  numbers.reserve(counts.size());
  for (const SolutionCount& count : counts) numbers.push_back(count.solutions);
  return numbers;
}

class PencilMarks : public testing::TestWithParam<VariantBuild> {
 protected:
  static SolverChoice Choice() { return {GetParam().variant, GetParam().isa}; }
};
INSTANTIATE_TEST_SUITE_P(, PencilMarks, testing::ValuesIn(EveryBuild()),
                         testing::PrintToStringParamName());

TEST_P(PencilMarks, GetTheVerdictsAndCountsOfTheReference) {
  const std::vector<Candidates> puzzles = MixedMarks(700, 1);
  const std::vector<std::string> expected = LinesOf({&ReferenceVariant()}, puzzles);
  EXPECT_EQ(LinesOf(Choice(), puzzles), expected);
  EXPECT_EQ(CountsOf(Choice(), puzzles, 7), CountsOf({&ReferenceVariant()}, puzzles, 7));
  std::map<std::string, int> seen;
  for (const std::string& line : expected) ++seen[line.substr(kCells)];
  for (const char* status : {"unique", "multiple", "unsolvable"}) {
    EXPECT_GT(seen[status], 50) << status;
  }
  for (std::size_t i = 0; i < 30; ++i) {
    EXPECT_EQ(LinesOf(Choice(), std::vector{puzzles[i]})[0], expected[i]) << "alone";
  }
}

TEST_P(PencilMarks, OfAPuzzleGetItsVerdict) {
  const std::vector<Grid> grids = MixedGrids(600, 2);
  std::vector<Candidates> marks(grids.size());
  for (std::size_t i = 0; i < grids.size(); ++i) marks[i] = CandidatesOf(grids[i]);
  EXPECT_EQ(LinesOf(Choice(), marks), LinesOf({&ReferenceVariant()}, grids));
}

TEST_P(PencilMarks, AnEmptyCellIsUnsolvableAndEqualSinglesConflict) {
  std::vector<Candidates> puzzles(2, CandidatesOf(Grid{}));
  puzzles[0][80] = 0;
  puzzles[1][70] = puzzles[1][80] = DigitBit(9);
  const std::string none(kCells, '.');
  EXPECT_EQ(LinesOf(Choice(), puzzles), (std::vector{none + "unsolvable", none + "conflict"}));
}

}  // namespace
}  // namespace ninefold
