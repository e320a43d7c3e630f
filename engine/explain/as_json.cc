#include "engine/explain/as_json.h"

#include <vector>

#include "engine/batch/batch_solver.h"
#include "engine/explain/explainer.h"
#include "engine/explain/formats.h"

namespace ninefold {

void ExplainAsJson(absl::Span<const Grid> puzzles, std::uint64_t budget,
                   absl::Span<JsonExplanation> explanations) {
  std::vector<SolutionCount> counts(puzzles.size());
  BatchSolver({.budget = budget}).Count(puzzles, 2, absl::MakeSpan(counts));
  Explainer explainer(BestIsa(), budget);
  std::vector<Step> steps;
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    CandidateGrid grid(puzzles[i]);
    explanations[i] = {explainer.Explain(counts[i].status, grid, steps), ""};
    AppendStepsJson(steps, Notation::kShort, explanations[i].steps);
  }
}

}  // namespace ninefold
