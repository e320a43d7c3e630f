#include "engine/lookahead/candidate_grid.h"

#include <algorithm>

#include "engine/core/grid.h"
#include "engine/core/pencil.h"

namespace ninefold {

CandidateGrid::CandidateGrid(const Grid& puzzle) : CandidateGrid(CandidatesOf(puzzle)) {}

CandidateGrid::CandidateGrid(const Candidates& marks) : digits_(GivensOf(marks)) {
  std::array<DigitSet, kUnits> given{};
  for (int cell = 0; cell < kCells; ++cell) {
    for (const int unit : kUnitsOfCell[cell]) {
      if ((given[unit] & DigitBit(digits_[cell])) != 0) broken_ = PlacesFor(digits_[cell], unit);
      given[unit] |= DigitBit(digits_[cell]);
    }
  }
  const auto note = [&](Constraint constraint) {
    singles_.AddIf(kSizeOfSet[choices_[constraint]] == 1, constraint);
    if (choices_[constraint] == 0) broken_ = constraint;
  };
  for (int cell = 0; cell < kCells; ++cell) {
    if (digits_[cell] != 0) continue;
    ++blanks_;
    const auto [row, column, box] = kUnitsOfCell[cell];
    ForEachBit(marks[cell] & kAllDigits & ~(given[row] | given[column] | given[box]), [&](int i) {
      const Candidate candidate = CandidateAt(cell, i + 1);
      open_.Add(candidate);
      for (const auto [constraint, bit] : kMemberships[candidate]) choices_[constraint] |= bit;
    });
    note(DigitsFor(cell));
  }
  for (int unit = 0; unit < kUnits; ++unit) {
    ForEachBit(kAllDigits & ~given[unit], [&](int i) { note(PlacesFor(i + 1, unit)); });
  }
}

inline void CandidateGrid::Lose(Membership member) {
  const Choices left = choices_[member.constraint] &= ~member.bit;
  singles_.AddIf((left & (left - 1)) == 0, member.constraint);
  if (left == 0 && !broken_) broken_ = member.constraint;
}

void CandidateGrid::Remove(Candidate candidate) {
  open_.Drop(candidate);
#pragma GCC unroll 4
  for (const Membership member : kMemberships[candidate]) Lose(member);
}

void CandidateGrid::Place(Candidate candidate) {
  for (const Membership own : kMemberships[candidate]) {
    ForEachBit(choices_[own.constraint] ^ own.bit,
               [&](int i) { Remove(kMembers[own.constraint][i]); });
  }
  for (const Membership own : kMemberships[candidate]) {
    choices_[own.constraint] = 0;
    singles_.Drop(own.constraint);
  }
  open_.Drop(candidate);
  digits_[CellOf(candidate)] = DigitOf(candidate);
  --blanks_;
}

bool CandidateGrid::LeavesSingle(Candidate candidate) const {
  return std::ranges::any_of(kMemberships[candidate], [&](Membership member) {
    return kSizeOfSet[choices_[member.constraint]] == 2;
  });
}

void CandidateGrid::PlaceSingles() {
  for (std::optional<int> single; !broken_ && (single = singles_.First());) {
    Place(FirstChoice(*single));
  }
}

}  // namespace ninefold
