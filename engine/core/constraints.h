// The rules as 324 constraints on 729 candidates. Each constraint has nine candidates, of which a
// solution has exactly one: the places for a digit in a unit, or the digits for a cell.
#ifndef NINEFOLD_ENGINE_CORE_CONSTRAINTS_H_
#define NINEFOLD_ENGINE_CORE_CONSTRAINTS_H_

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

// The same numbering serves a grid of any size.
template <class Shape>
struct ConstraintTable {
  struct Membership {
    Constraint constraint;
    typename Shape::Digits bit;
  };

  constexpr explicit ConstraintTable(Shape shape) {
    const int side = shape.side();
    for (int constraint = 0; constraint < 4 * shape.cells(); ++constraint) {
      const int kind = constraint / shape.cells();
      const int unit = (constraint / side + 2 * side) % shape.units();
      for (int i = 0; i < side; ++i) {
        const int candidate = kind == 3 ? side * (constraint % shape.cells()) + i
                                        : side * shape.CellOfUnit(unit, i) + constraint % side;
        members[constraint][i] = candidate;
        memberships[candidate][kind].constraint = constraint;
        memberships[candidate][kind].bit = 1U << i;
      }
    }
  }

  // In the order of the unit's cells, or of the digits.
  std::array<std::array<Candidate, Shape::kLargestSide>, 4 * Shape::kMostCells> members = {};
  std::array<std::array<Membership, 4>, Shape::kLargestSide* Shape::kMostCells> memberships = {};
};

using Membership = ConstraintTable<Classic>::Membership;
inline constexpr ConstraintTable<Classic> kConstraintTable({});
inline constexpr const auto& kMembers = kConstraintTable.members;
inline constexpr const auto& kMemberships = kConstraintTable.memberships;

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CORE_CONSTRAINTS_H_
