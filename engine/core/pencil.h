// Between pencil marks, grids and text.
#ifndef NINEFOLD_ENGINE_CORE_PENCIL_H_
#define NINEFOLD_ENGINE_CORE_PENCIL_H_

#include <string>

#include "engine/core/geometry.h"
#include "engine/core/grid.h"
#include "engine/core/transform.h"

namespace ninefold {

// A given has its one digit, and a blank all nine.
constexpr Candidates CandidatesOf(const Grid& grid) {
  Candidates marks{};
  for (int cell = 0; cell < kCells; ++cell) {
    marks[cell] = grid[cell] == 0 ? kAllDigits : DigitBit(grid[cell]);
  }
  return marks;
}

// The cells that have one candidate.
constexpr Grid GivensOf(const Candidates& marks) {
  Grid grid{};
  for (int cell = 0; cell < kCells; ++cell) {
    if (kSizeOfSet[marks[cell]] == 1) grid[cell] = LowestDigit(marks[cell]);
  }
  return grid;
}

inline Candidates Transformed(const Candidates& marks, const Transform& change) {
  Candidates changed{};
  for (int cell = 0; cell < kCells; ++cell) {
    for (DigitSet left = marks[change.source[cell]]; left != 0; left &= left - 1) {
      changed[cell] |= DigitBit(change.label[LowestDigit(left)]);
    }
  }
  return changed;
}

// 729 characters, nine for each cell.
inline std::string ToString(const Candidates& marks, char ruled_out = '.') {
  std::string text(9 * kCells, ruled_out);
  for (int i = 0; i < 9 * kCells; ++i) {
    if ((marks[i / 9] >> i % 9 & 1) != 0) text[i] = static_cast<char>('1' + i % 9);
  }
  return text;
}

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CORE_PENCIL_H_
