// tests/cli/test_explain.py checks the reasons. These check what the printed steps cannot show.
#include "engine/explain/explainer.h"

#include <fstream>
#include <string>
#include <vector>

#include "engine/core/grid.h"
#include "engine/explain/as_json.h"
#include "engine/explain/formats.h"
#include "gtest/gtest.h"
#include "tests/support/grids.h"

namespace ninefold {
namespace {

std::string StepLines(Explainer& explainer, const Grid& puzzle) {
  CandidateGrid grid(puzzle);
  std::vector<Step> steps;
  EXPECT_EQ(explainer.Explain(Status::kUnique, grid, steps), Status::kUnique);
  EXPECT_TRUE(Solves(grid.digits(), puzzle));
  std::string lines;
  AppendStepLines(steps, lines);
  return lines;
}

TEST(Explainer, StepsDependOnNeitherTheInstructionSetNorEarlierPuzzles) {
  std::ifstream file(NINEFOLD_SOURCE_DIR "/datasets/extreme.txt");
  Explainer used;
  for (int i = 0; i < 40; ++i) {
    std::string line;
    ASSERT_TRUE(std::getline(file, line));
    const std::string expected = StepLines(used, GridOf(line));
    for (const Isa isa : SupportedIsas()) {
      Explainer fresh(isa);
      EXPECT_EQ(StepLines(fresh, GridOf(line)), expected) << line << " on " << IsaName(isa);
    }
  }
}

// Steps that assumed a unique solution would end at one of these puzzles' several.
TEST(Explainer, NeverFinishesAPuzzleWithSeveralSolutions) {
  std::ifstream file(NINEFOLD_SOURCE_DIR "/datasets/several-solutions.txt");
  Explainer explainer(BestIsa(), 300);
  for (int i = 0; i < 100; ++i) {
    std::string line;
    ASSERT_TRUE(std::getline(file, line));
    CandidateGrid grid(GridOf(line));
    std::vector<Step> steps;
    EXPECT_EQ(explainer.Explain(Status::kGaveUp, grid, steps), Status::kGaveUp) << line;
    EXPECT_TRUE(steps.empty());
  }
}

TEST(ExplainAsJson, GivesEachPuzzleItsStatusAndSteps) {
  const JsonExplanation last = ExplainAsJson(GridOf(kClassicSolution.substr(0, 80)), kUnlimited);
  EXPECT_EQ(last.status, Status::kUnique);
  EXPECT_NE(last.steps.find(R"("placements":[[9,9,9]])"), std::string::npos);
  EXPECT_EQ(ExplainAsJson(GridOf("11"), kUnlimited).status, Status::kConflict);
  const JsonExplanation empty = ExplainAsJson(GridOf(""), kUnlimited);
  EXPECT_EQ(empty.status, Status::kMultiple);
  EXPECT_EQ(empty.steps, "[]");
}

}  // namespace
}  // namespace ninefold
