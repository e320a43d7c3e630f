// The test behind pointing and claiming.
#ifndef NINEFOLD_ENGINE_EXPLAIN_TECHNIQUES_LOCKED_H_
#define NINEFOLD_ENGINE_EXPLAIN_TECHNIQUES_LOCKED_H_

#include <array>
#include <optional>

#include "engine/core/constraints.h"

namespace ninefold {

// For some choices of a box, a row, a column or a cell: which other unit they all share. It is the
// index of a Membership, or 3 for none.
inline constexpr auto kSharedUnit = [] {
  std::array<std::array<std::uint8_t, kAllDigits + 1>, 4> shared{};
  for (unsigned places = 0; places <= kAllDigits; ++places) {
    const int first = std::countr_zero(places | 0x100);
    const bool several = kSizeOfSet[places] > 1;
    const bool adjacent = several && (places & ~(0007 << first / 3 * 3)) == 0;
    const bool stacked = several && (places & ~(0111 << first % 3)) == 0;
    shared[0][places] = adjacent ? 1 : stacked ? 2 : 3;
    shared[1][places] = shared[2][places] = adjacent ? 0 : 3;
    shared[3][places] = 3;
  }
  return shared;
}();

// Which of their constraints, other than `base`, two or more places of a digit share, or 3.
constexpr int SharedKind(Constraint base, Choices places) { return kSharedUnit[base / 81][places]; }

// The constraint itself.
constexpr std::optional<Constraint> UnitThatCovers(Constraint base, Choices places) {
  const int kind = SharedKind(base, places);
  if (kind == 3) return std::nullopt;
  return kMemberships[kMembers[base][std::countr_zero(places)]][kind].constraint;
}

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_EXPLAIN_TECHNIQUES_LOCKED_H_
