// The digits used in each row, column and box, as `bitmask` and `mrv` keep them.
#ifndef NINEFOLD_ENGINE_SOLVERS_MASKS_H_
#define NINEFOLD_ENGINE_SOLVERS_MASKS_H_

#include <cstdint>

#include "engine/core/geometry.h"
#include "engine/core/grid.h"

namespace ninefold {

struct UnitMasks {
  // A cell without a given, its three units, and its pencil marks.
  struct alignas(8) Blank {
    std::uint8_t cell, row, column, box;
    DigitSet allowed;
  };

  unsigned used[kUnits] = {};
  Blank blanks[kCells] = {};  // loaded in row order
  int blank_count = 0;

  Blank* end() { return blanks + blank_count; }

  unsigned DigitsLeft(Blank at) const {
    return at.allowed & ~(used[at.row] | used[at.column] | used[at.box]);
  }

  void Toggle(Blank at, unsigned digit_bit) {
    used[at.row] ^= digit_bit;
    used[at.column] ^= digit_bit;
    used[at.box] ^= digit_bit;
  }

  // Returns false if the givens conflict, or a cell has no candidate.
  bool Load(const Candidates& puzzle) {
    for (std::uint8_t cell = 0; cell < kCells; ++cell) {
      const auto [row, column, box] = kUnitsOfCell[cell];
      const Blank at = {cell, row, column, box, puzzle[cell]};
      const unsigned given = kSizeOfSet[at.allowed] == 1 ? at.allowed : 0;
      blanks[blank_count] = at;
      blank_count += given == 0 ? 1 : 0;
      if (at.allowed == 0 || (given & ~DigitsLeft(at)) != 0) return false;
      Toggle(at, given);
    }
    return true;
  }
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SOLVERS_MASKS_H_
