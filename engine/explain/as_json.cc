#include "engine/explain/as_json.h"

#include <utility>
#include <vector>

#include "engine/batch/batch_solver.h"
#include "engine/explain/explainer.h"
#include "engine/explain/formats.h"

namespace ninefold {
namespace {

template <class Puzzle>
JsonExplanation JsonOf(const Puzzle& puzzle, std::uint64_t budget, std::stop_token stop) {
  SolutionCount count = {};
  BatchSolver({.budget = budget}).Count({&puzzle, 1}, 2, {&count, 1});
  CandidateGrid grid(puzzle);
  std::vector<Step> steps;
  JsonExplanation json = {
      Explainer(BestIsa(), budget, std::move(stop)).Explain(count.status, grid, steps), ""};
  AppendStepsJson(steps, Wording::kShort, json.steps);
  return json;
}

}  // namespace

JsonExplanation ExplainAsJson(const Grid& puzzle, std::uint64_t budget, std::stop_token stop) {
  return JsonOf(puzzle, budget, std::move(stop));
}

JsonExplanation ExplainAsJson(const Candidates& marks, std::uint64_t budget, std::stop_token stop) {
  return JsonOf(marks, budget, std::move(stop));
}

}  // namespace ninefold
