#include "engine/explain/explainer.h"

#include <optional>
#include <utility>

#include "engine/explain/prune.h"
#include "engine/explain/techniques/techniques.h"

namespace ninefold {

bool Explainer::TakeStep(CandidateGrid& grid, std::vector<Step>& steps) {
  const auto take = [&](std::optional<Step>&& step) {
    if (!step) return false;
    Apply(steps.emplace_back(*std::move(step)), grid);
    return true;
  };
  if (!grid.broken() && !grid.solved()) {
    if (const std::optional<int> single = grid.singles().First()) {
      TakeSingle(*single, grid, steps);
      return true;
    }
    for (const auto find : kPatternFinders) {
      if (take(find(grid))) return true;
    }
    if (take(contradictions_.Find(grid))) return true;
  }
  steps.clear();
  return false;
}

Status Explainer::Explain(Status counted, CandidateGrid& grid, std::vector<Step>& steps) {
  steps.clear();
  if (counted != Status::kUnique && counted != Status::kGaveUp) return counted;
  contradictions_.Begin(budget_);
  while (!grid.solved()) {
    if (!TakeStep(grid, steps)) return Status::kGaveUp;
  }
  return Status::kUnique;
}

bool Explainer::ExplainNextDigit(const CandidateGrid& grid, std::vector<Step>& steps) {
  steps.clear();
  contradictions_.Begin(budget_);
  for (CandidateGrid now = grid; steps.empty() || !steps.back().placement;) {
    if (!TakeStep(now, steps)) return false;
  }
  KeepNeededSteps(grid.open(), steps);
  return true;
}

}  // namespace ninefold
