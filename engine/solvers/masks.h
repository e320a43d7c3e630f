// The digits used in each row, column and box, as `bitmask` and `mrv` keep them.
#ifndef NINEFOLD_ENGINE_SOLVERS_MASKS_H_
#define NINEFOLD_ENGINE_SOLVERS_MASKS_H_

#include <cstdint>

#include "engine/core/geometry.h"
#include "engine/core/grid.h"

namespace ninefold {

struct UnitMasks {
  // A cell without a given, and its three units.
  struct Blank {
    std::uint8_t cell, row, column, box;
  };

  unsigned used[kUnits] = {};
  Blank blanks[kCells] = {};  // loaded in row order
  int blank_count = 0;

  Blank* end() { return blanks + blank_count; }

  unsigned Candidates(Blank at) const {
    return (used[at.row] | used[at.column] | used[at.box]) ^ kAllDigits;
  }

  void Toggle(Blank at, unsigned digit_bit) {
    used[at.row] ^= digit_bit;
    used[at.column] ^= digit_bit;
    used[at.box] ^= digit_bit;
  }

  // Returns false if the givens conflict.
  bool Load(const Grid& puzzle) {
    for (std::uint8_t cell = 0; cell < kCells; ++cell) {
      const auto [row, column, box] = kUnitsOfCell[cell];
      const Blank at = {cell, row, column, box};
      blanks[blank_count] = at;
      blank_count += puzzle[cell] == 0 ? 1 : 0;
      if ((DigitBit(puzzle[cell]) & ~Candidates(at)) != 0) return false;
      Toggle(at, DigitBit(puzzle[cell]));
    }
    return true;
  }
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SOLVERS_MASKS_H_
