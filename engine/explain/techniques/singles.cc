// A digit with one place left in a unit is a hidden single, and a cell with one digit a naked one.
#include "engine/explain/techniques/techniques.h"

namespace ninefold {

void TakeSingle(Constraint constraint, CandidateGrid& grid, std::vector<Step>& steps) {
  Step& step = steps.emplace_back();
  step.technique = IsOfCell(constraint) ? Technique::kNakedSingle : Technique::kHiddenSingle;
  step.premises.push_back({constraint, grid.choices(constraint)});
  step.placement = grid.FirstChoice(constraint);
  grid.Place(*step.placement);
}

}  // namespace ninefold
