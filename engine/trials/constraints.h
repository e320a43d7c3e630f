// The rules as 324 constraints on 729 candidates. Each constraint has nine candidates, of which a
// solution has exactly one: the places for a digit in a unit, or the digits for a cell.
#ifndef NINEFOLD_ENGINE_TRIALS_CONSTRAINTS_H_
#define NINEFOLD_ENGINE_TRIALS_CONSTRAINTS_H_

#include <array>
#include <bit>
#include <cstdint>

#include "engine/core/geometry.h"

namespace ninefold {

// A digit in a cell.
using Candidate = std::uint16_t;
inline constexpr int kCandidates = 729;

constexpr Candidate CandidateAt(int cell, int digit) { return 9 * cell + digit - 1; }
constexpr int CellOf(Candidate candidate) { return candidate / 9; }
constexpr int DigitOf(Candidate candidate) { return candidate % 9 + 1; }

// Numbered in the order in which a person scans for singles: boxes, rows, columns, cells.
using Constraint = std::uint16_t;
inline constexpr int kConstraints = 324;

constexpr Constraint PlacesFor(int digit, int unit) { return (unit + 9) % kUnits * 9 + digit - 1; }
constexpr Constraint DigitsFor(int cell) { return 9 * kUnits + cell; }

constexpr bool IsOfCell(Constraint constraint) { return constraint >= DigitsFor(0); }
constexpr int CellOfConstraint(Constraint constraint) { return constraint - DigitsFor(0); }
constexpr int UnitOfConstraint(Constraint constraint) { return (constraint / 9 + 18) % kUnits; }
constexpr int DigitOfConstraint(Constraint constraint) { return constraint % 9 + 1; }

// Some of a constraint's candidates: bit i is its member i.
using Choices = std::uint16_t;

// The open candidates of every constraint.
using ChoiceTable = std::array<Choices, kConstraints>;

// Calls `visit` with the number of each set bit, from the lowest.
template <class Visit>
constexpr void ForEachBit(std::uint64_t bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

// In the order of the unit's cells, or of the digits.
inline constexpr auto kMembers = [] {
  std::array<std::array<Candidate, 9>, kConstraints> members{};
  for (int constraint = 0; constraint < kConstraints; ++constraint) {
    for (int i = 0; i < 9; ++i) {
      members[constraint][i] = IsOfCell(constraint)
                                   ? CandidateAt(CellOfConstraint(constraint), i + 1)
                                   : CandidateAt(kCellsOfUnit[UnitOfConstraint(constraint)][i],
                                                 DigitOfConstraint(constraint));
    }
  }
  return members;
}();

struct Membership {
  Constraint constraint;
  Choices bit;
};

inline constexpr auto kMemberships = [] {
  std::array<std::array<Membership, 4>, kCandidates> memberships{};
  for (int constraint = 0; constraint < kConstraints; ++constraint) {
    for (int i = 0; i < 9; ++i) {
      memberships[kMembers[constraint][i]][constraint / 81] = {static_cast<Constraint>(constraint),
                                                               static_cast<Choices>(1 << i)};
    }
  }
  return memberships;
}();

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_TRIALS_CONSTRAINTS_H_
