// If a digit's places in one unit all lie in a second unit, the rest of the second cannot have it.
// From a box to a row or column that is pointing, and the other way round it is claiming.
#include "engine/explain/techniques/techniques.h"

namespace ninefold {
namespace {

// For the places in a box or a line: which of the cell's units they all share, if any other does.
// It is the index of a Membership, or 3 for none.
struct SharedUnit {
  std::uint8_t in_box = 3;
  std::uint8_t in_line = 3;
};

constexpr auto kSharedUnit = [] {
  std::array<SharedUnit, kAllDigits + 1> shared{};
  for (int places = 1; places <= kAllDigits; ++places) {
    for (int i = 0; i < 3; ++i) {
      if ((places & ~(0007 << 3 * i)) == 0) shared[places] = {.in_box = 1, .in_line = 0};
      if ((places & ~(0111 << i)) == 0) shared[places].in_box = 2;
    }
  }
  return shared;
}();

}  // namespace

std::optional<Step> FindLockedCandidates(const CandidateGrid& grid) {
  // Boxes come first among the constraints.
  std::array<Constraint, 9 * kUnits> locked;
  int count = 0;
  const auto shared_by = [&](Constraint base) {
    const SharedUnit shared = kSharedUnit[grid.choices(base)];
    return base < PlacesFor(1, 0) ? shared.in_box : shared.in_line;
  };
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
