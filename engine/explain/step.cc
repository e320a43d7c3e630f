#include "engine/explain/step.h"

#include <algorithm>

namespace ninefold {

void Apply(const Step& step, CandidateGrid& grid) {
  if (step.placement) grid.Place(*step.placement);
  for (const Candidate candidate : step.eliminations) grid.Remove(candidate);
}

std::size_t CountSteps(const std::vector<Step>& steps) {
  std::size_t count = steps.size();
  for (const Step& step : steps) count += CountSteps(step.chain);
  return count;
}

Pattern PatternOf(const Step& step) {
  Pattern pattern;
  const auto add = [&](Candidate candidate) {
    pattern.digits |= DigitBit(DigitOf(candidate));
    if (std::ranges::find(pattern.cells, CellOf(candidate)) == pattern.cells.end()) {
      pattern.cells.push_back(CellOf(candidate));
    }
  };
  if (step.technique == Technique::kContradiction) add(step.eliminations[0]);
  for (const Premise& premise : step.premises) {
    const Constraint constraint = premise.constraint;
    ForEachBit(premise.choices, [&](int i) { add(kMembers[constraint][i]); });
    if (!IsOfCell(constraint)) {
      pattern.units |= 1U << UnitOfConstraint(constraint);
      pattern.digits |= DigitBit(DigitOfConstraint(constraint));
    } else if (premise.choices == 0) {
      pattern.cells.push_back(CellOfConstraint(constraint));
    }
  }
  if (step.technique != Technique::kXyWing && step.technique != Technique::kXyzWing) {
    std::sort(pattern.cells.begin(), pattern.cells.end());
  }
  return pattern;
}

}  // namespace ninefold
