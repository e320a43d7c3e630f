// The idea behind subsets and fish. Of nine constraints that must each take a different choice, n
// have only n choices between them. Then none of the others can take one of those.
#ifndef NINEFOLD_ENGINE_EXPLAIN_TECHNIQUES_CLOSED_GROUP_H_
#define NINEFOLD_ENGINE_EXPLAIN_TECHNIQUES_CLOSED_GROUP_H_

#include <array>
#include <optional>

#include "absl/types/span.h"
#include "engine/explain/step.h"

namespace ninefold {

using ConstraintFamily = std::array<Constraint, 9>;

// The cells of each unit, then the digits of each.
inline constexpr auto kSubsetFamilies = [] {
  std::array<ConstraintFamily, 2 * kUnits> families{};
  for (int unit = 0; unit < kUnits; ++unit) {
    for (int i = 0; i < 9; ++i) {
      families[unit][i] = DigitsFor(kCellsOfUnit[unit][i]);
      families[kUnits + unit][i] = PlacesFor(i + 1, unit);
    }
  }
  return families;
}();

// The rows of each digit, then the columns of each.
inline constexpr auto kFishFamilies = [] {
  std::array<ConstraintFamily, 18> families{};
  for (int family = 0; family < 18; ++family) {
    for (int i = 0; i < 9; ++i) families[family][i] = PlacesFor(family % 9 + 1, family / 9 * 9 + i);
  }
  return families;
}();

struct ClosedGroup {
  int family;        // an index
  unsigned members;  // a bit for each constraint of the family
  Choices taken;

  int size() const { return kSizeOfSet[members]; }
};

// The smallest group, of two to four, that takes a choice from another constraint. Of equals it is
// the one in the first family.
//
// The constraints outside a closed group form one too, seen the other way round: a naked subset
// leaves a hidden one. So `families` must hold both views, and no group above half is looked for.
std::optional<ClosedGroup> FindClosedGroup(const CandidateGrid& grid,
                                           absl::Span<const ConstraintFamily> families);

// The group's premises and eliminations.
Step StepOf(Technique technique, const CandidateGrid& grid, const ConstraintFamily& family,
            const ClosedGroup& group);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_EXPLAIN_TECHNIQUES_CLOSED_GROUP_H_
