#include "engine/generate/minimizer.h"

#include <utility>
#include <vector>

#include "gtest/gtest.h"
#include "tests/support/mixed_grids.h"
#include "tests/support/mixed_marks.h"
#include "tests/support/variants.h"

namespace ninefold {
namespace {

// According to `dlx`, which `auto` never calls.
template <class Puzzle>
bool IsUniqueToDlx(const Puzzle& puzzle) {
  static const std::unique_ptr<Solver> kDlx = (*FindVariant("dlx"))->make(Isa::kPortable);
  Answer answer;
  kDlx->Solve({&puzzle, 1}, {}, {&answer, 1});
  return answer.solutions == 1;
}

Grid MinimizedPlainly(Grid puzzle) {
  for (int cell = 0; cell < kCells && IsUniqueToDlx(puzzle); ++cell) {
    Grid fewer = puzzle;
    fewer[cell] = 0;
    if (IsUniqueToDlx(fewer)) puzzle = fewer;
  }
  return puzzle;
}

template <class Puzzle>
std::vector<Puzzle> Minimized(std::vector<Puzzle> puzzles, const MinimizeOrder& order,
                              const SolverChoice& choice = {}) {
  std::vector<Status> statuses(puzzles.size());
  Minimizer(choice).Minimize(absl::MakeSpan(puzzles), order, absl::MakeSpan(statuses));
  return puzzles;
}

TEST(MinimizerTest, EveryVariantFollowsThePlainRuleInRowOrder) {
  std::vector<Grid> puzzles = MixedGrids(40, 1);
  Random random(2);
  for (int i = 0; i < 4; ++i) puzzles.push_back(KeepGivens(RandomSolution(random), 60, random));
  std::vector<Grid> expected = puzzles;
  for (Grid& puzzle : expected) puzzle = MinimizedPlainly(puzzle);
  ASSERT_NE(expected, puzzles);
  for (const VariantBuild& build : EveryBuild()) {
    if (build.variant->lesson) continue;  // row order empties the top rows, where they are slowest
    EXPECT_EQ(Minimized(puzzles, {}, {build.variant, build.isa}), expected) << build;
  }
}

TEST(MinimizerTest, ASeededResultKeepsItsSolutionAndCanLoseNoGiven) {
  Random random(3);
  std::vector<Grid> grids(200);
  for (Grid& grid : grids) grid = RandomSolution(random);
  const std::vector<Grid> puzzles = Minimized(grids, {.seed = 9});
  for (std::size_t i = 0; i < grids.size(); ++i) {
    EXPECT_TRUE(IsUniqueToDlx(puzzles[i]) && Solves(grids[i], puzzles[i]));
    for (int cell = 0; cell < kCells; ++cell) {
      Grid fewer = puzzles[i];
      EXPECT_TRUE(std::exchange(fewer[cell], 0) == 0 || !IsUniqueToDlx(fewer));
    }
  }
  EXPECT_EQ(Minimized(std::vector{grids[7]}, {.seed = 9, .first_number = 7})[0], puzzles[7]);
  EXPECT_NE(Minimized(std::vector{grids[0]}, {.seed = 10})[0], puzzles[0]);
}

TEST(MinimizerTest, PencilMarksGetBackWhatThePlainRuleRestores) {
  Random random(4);
  std::vector<Candidates> puzzles;
  while (puzzles.size() < 3) {
    const Candidates marks = WithRivals(RandomSolution(random), 120, random);
    if (IsUniqueToDlx(marks)) puzzles.push_back(marks);
  }
  std::vector<Candidates> expected = puzzles;
  for (Candidates& marks : expected) {
    for (int i = 0; i < 9 * kCells; ++i) {
      Candidates more = marks;
      more[i / 9] |= 1 << i % 9;
      if (more != marks && IsUniqueToDlx(more)) marks = more;
    }
  }
  for (const Isa isa : SupportedIsas()) EXPECT_EQ(Minimized(puzzles, {}, {.isa = isa}), expected);
}

TEST(MinimizerTest, APuzzleThatRunsOutOfBudgetIsLeftAsItWas) {
  Grid grid = GridOf(kClassicSolution);
  Status status = Status::kUnique;
  Minimizer({.budget = 0}).Minimize({&grid, 1}, {}, {&status, 1});
  EXPECT_EQ(status, Status::kGaveUp);
  EXPECT_EQ(grid, GridOf(kClassicSolution));
}

}  // namespace
}  // namespace ninefold
