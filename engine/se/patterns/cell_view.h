// A position as sets of cells, which suits the patterns that rest on what a cell sees.
#ifndef NINEFOLD_ENGINE_SE_PATTERNS_CELL_VIEW_H_
#define NINEFOLD_ENGINE_SE_PATTERNS_CELL_VIEW_H_

#include <array>

#include "engine/core/cell_mask.h"
#include "engine/lookahead/candidate_grid.h"
#include "engine/se/deduction.h"

namespace ninefold::se {

constexpr bool HasCell(CellMask cells, int cell) { return (cells >> cell & 1) != 0; }
constexpr bool HasSeveral(CellMask cells) { return (cells & (cells - 1)) != 0; }

struct CellView {
  explicit CellView(const CandidateGrid& position) : grid(position) {
    CellMask with_one = 0;
    CellMask with_two = 0;
    CellMask with_three = 0;
    CellMask with_four = 0;
    for (int digit = 1; digit <= 9; ++digit) {
      CellMask& cells = with_digit[digit];
      for (int row = 8; row >= 0; --row) cells = cells << 9 | grid.choices(PlacesFor(digit, row));
      with_four |= with_three & cells;
      with_three |= with_two & cells;
      with_two |= with_one & cells;
      with_one |= cells;
    }
    open = with_one;
    bivalue = with_two & ~with_three;
    trivalue = with_three & ~with_four;
  }

  DigitSet DigitsOf(int cell) const { return grid.choices(DigitsFor(cell)); }

  DigitSet DigitsIn(CellMask cells) const {
    DigitSet digits = 0;
    while (cells != 0) digits |= DigitsOf(TakeCell(cells));
    return digits;
  }

  // Adds to `step` those of `digits` that `cells` have.
  void Remove(CellMask cells, DigitSet digits, Deduction& step) const {
    while (cells != 0) {
      const int cell = TakeCell(cells);
      ForEachBit(DigitsOf(cell) & digits,
                 [&](int i) { step.removed.Add(CandidateAt(cell, i + 1)); });
    }
  }

  const CandidateGrid& grid;
  std::array<CellMask, 10> with_digit{};
  CellMask open;
  CellMask bivalue;
  CellMask trivalue;
};

}  // namespace ninefold::se

#endif  // NINEFOLD_ENGINE_SE_PATTERNS_CELL_VIEW_H_
