// A digit with one place left in a unit is a hidden single, and a cell with one digit a naked one.
#include "engine/explain/techniques/techniques.h"

namespace ninefold {

Step SingleOf(const CandidateGrid& grid, Constraint constraint) {
  return {.technique = IsOfCell(constraint) ? Technique::kNakedSingle : Technique::kHiddenSingle,
          .premises = {{constraint, grid.choices(constraint)}},
          .placement = grid.FirstChoice(constraint)};
}

std::optional<Step> FindSingle(const CandidateGrid& grid) {
  const std::optional<int> constraint = grid.singles().First();
  if (!constraint) return std::nullopt;
  return SingleOf(grid, *constraint);
}

}  // namespace ninefold
