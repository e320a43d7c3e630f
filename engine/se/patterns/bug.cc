// A bivalue universal grave (BUG) is a position in which every constraint has two choices. It has
// no solution or several. So of the extra candidates that keep a position from being one, at least
// one is true.
//
//   type 1   They are in one cell, which loses its other digits.
//   type 2   They are one digit, which no cell that sees them all can have.
//   type 3   They are in one unit. As one cell, they complete a naked subset.
//   type 4   They are in two cells of a unit that share one other digit. Both lose the rest.
#include <algorithm>

#include "engine/se/patterns/patterns.h"

namespace ninefold::se {
namespace {

struct BugExtras {
  std::array<DigitSet, 81> of_cell{};
  DigitSet digits = 0;
  CellMask cells = 0;
};

// A candidate is extra if a unit has over two places for its digit, and the others are bivalue.
std::optional<BugExtras> ExtrasOfBug(const CellView& view) {
  BugExtras extras;
  ChoiceTable left = view.grid.choices();
  for (Constraint constraint = 0; !IsOfCell(constraint); ++constraint) {
    if (kSizeOfSet[view.grid.choices(constraint)] <= 2) continue;
    const int digit = DigitOfConstraint(constraint);
    CellMask larger =
        view.with_digit[digit] & kMaskOfUnit[UnitOfConstraint(constraint)] & ~view.bivalue;
    if (larger == 0) return std::nullopt;
    if (HasSeveral(larger)) continue;
    extras.cells |= larger;
    const int cell = TakeCell(larger);
    extras.of_cell[cell] |= DigitBit(digit);
    extras.digits |= DigitBit(digit);
    for (const auto [other, bit] : kMemberships[CandidateAt(cell, digit)]) left[other] &= ~bit;
  }
  for (int constraint = 0; constraint < kConstraints; ++constraint) {
    if (view.grid.choices(constraint) != 0 && kSizeOfSet[left[constraint]] != 2) {
      return std::nullopt;
    }
  }
  return extras;
}

std::optional<Deduction> BugWithSubset(const CellView& view, const BugExtras& extras, int unit) {
  unsigned others = 0;
  for (int i = 0; i < 9; ++i) {
    if (HasCell(view.open & ~extras.cells, kCellsOfUnit[unit][i])) others |= 1 << i;
  }
  for (int size = 2; size <= 6; ++size) {
    Deduction step = {56 + size, "BUG type 3"};
    const bool found = AnySubset(others, size - 1, [&](unsigned places) {
      DigitSet digits = 0;
      ForEachBit(places, [&](int i) { digits |= view.DigitsOf(kCellsOfUnit[unit][i]); });
      if (kSizeOfSet[digits] != size || (extras.digits & ~digits) != 0) return false;
      ForEachBit(others ^ places,
                 [&](int i) { view.Remove(MaskOfCell(kCellsOfUnit[unit][i]), digits, step); });
      return !step.IsEmpty();
    });
    if (found) return step;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Deduction> FindBug(const CellView& view) {
  const std::optional<BugExtras> extras = ExtrasOfBug(view);
  if (!extras || extras->cells == 0) return std::nullopt;
  ShortList<int, 81> cells;
  CellMask see_all = view.open;
  for (CellMask left = extras->cells; left != 0;) cells.push_back(TakeCell(left));
  for (const int cell : cells) see_all &= kMaskOfPeers[cell];

  if (cells.size() == 1) {
    Deduction step = {56, "BUG type 1"};
    view.Remove(extras->cells, ~extras->digits, step);
    return step;
  }
  const bool one_digit = kSizeOfSet[extras->digits] == 1;
  if (one_digit) {
    Deduction step = {57, "BUG type 2"};
    view.Remove(see_all, extras->digits, step);
    if (!step.IsEmpty()) return step;
  }
  const DigitSet shared = view.DigitsOf(cells[0]) & view.DigitsOf(cells[1]) & ~extras->digits;
  if (cells.size() == 2 && kSizeOfSet[shared] == 1 && HasCell(kMaskOfPeers[cells[0]], cells[1])) {
    Deduction step = {57, "BUG type 4"};
    for (const int cell : cells) {
      view.Remove(MaskOfCell(cell), ~(extras->of_cell[cell] | shared), step);
    }
    return step;
  }
  for (const int kind : kUnitOrder) {
    const int unit = kUnitsOfCell[cells[0]][kind];
    if (one_digit || (extras->cells & ~kMaskOfUnit[unit]) != 0) continue;
    if (auto step = BugWithSubset(view, *extras, unit)) return step;
  }
  return std::nullopt;
}

}  // namespace ninefold::se
