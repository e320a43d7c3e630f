// If a digit's places in one unit all lie in a second unit, the rest of the second cannot have it.
// From a box to a row or column that is pointing, and the other way round it is claiming.
#include "engine/explain/techniques/locked.h"

#include "engine/explain/techniques/techniques.h"

namespace ninefold {

std::optional<Step> FindLockedCandidates(const CandidateGrid& grid) {
  // Boxes come first among the constraints.
  std::array<Constraint, 9 * kUnits> locked;
  int count = 0;
  const auto shared_by = [&](Constraint base) { return SharedKind(base, grid.choices(base)); };
  for (int base = 0; base < DigitsFor(0); ++base) {
    locked[count] = base;
    count += shared_by(base) != 3 ? 1 : 0;
  }
  for (int k = 0; k < count; ++k) {
    const Constraint base = locked[k];
    const int kind = shared_by(base);
    const Constraint cover = kMemberships[grid.FirstChoice(base)][kind].constraint;
    if (kSizeOfSet[grid.choices(cover)] == kSizeOfSet[grid.choices(base)]) continue;
    Step step = {.technique = kind == 0 ? Technique::kClaiming : Technique::kPointing,
                 .covers = 1U << UnitOfConstraint(cover)};
    step.premises.push_back({base, grid.choices(base)});
    ForEachBit(grid.choices(cover), [&](int i) {
      const Candidate candidate = kMembers[cover][i];
      if (kMemberships[candidate][base / 81].constraint != base) {
        step.eliminations.push_back(candidate);
      }
    });
    return step;
  }
  return std::nullopt;
}

}  // namespace ninefold
