#include "engine/explain/as_json.h"

#include <vector>

#include "engine/batch/batch_solver.h"
#include "engine/explain/explainer.h"
#include "engine/explain/formats.h"

namespace ninefold {
namespace {

template <class Puzzle>
JsonExplanation JsonOf(const Puzzle& puzzle, std::uint64_t budget) {
  SolutionCount count = {};
  BatchSolver({.budget = budget}).Count({&puzzle, 1}, 2, {&count, 1});
  CandidateGrid grid(puzzle);
  std::vector<Step> steps;
  JsonExplanation json = {Explainer(BestIsa(), budget).Explain(count.status, grid, steps), ""};
  AppendStepsJson(steps, Notation::kShort, json.steps);
  return json;
}

}  // namespace

JsonExplanation ExplainAsJson(const Grid& puzzle, std::uint64_t budget) {
  return JsonOf(puzzle, budget);
}

JsonExplanation ExplainAsJson(const Candidates& marks, std::uint64_t budget) {
  return JsonOf(marks, budget);
}

}  // namespace ninefold
