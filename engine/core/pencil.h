// Between pencil marks, grids and text.
#ifndef NINEFOLD_ENGINE_CORE_PENCIL_H_
#define NINEFOLD_ENGINE_CORE_PENCIL_H_

#include <optional>
#include <string>
#include <string_view>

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
    for (DigitSet left = marks[change.SourceOf(cell)]; left != 0; left &= left - 1) {
      changed[cell] |= DigitBit(change.label[LowestDigit(left)]);
    }
  }
  return changed;
}

// 729 characters, nine for each cell, and nothing else. Files go through engine/io.
inline std::optional<Candidates> ParseMarks(std::string_view text) {
  if (text.size() != std::size_t{9} * kCells) return std::nullopt;
  Candidates marks{};
  for (int i = 0; i < 9 * kCells; ++i) {
    const bool present = text[i] == '1' + i % 9;
    if (!present && text[i] != '.' && text[i] != '0') return std::nullopt;
    marks[i / 9] |= static_cast<int>(present) << i % 9;
  }
  return marks;
}

inline std::string ToString(const Candidates& marks, char ruled_out = '.') {
  std::string text(9 * kCells, ruled_out);
  for (int i = 0; i < 9 * kCells; ++i) {
    if ((marks[i / 9] >> i % 9 & 1) != 0) text[i] = static_cast<char>('1' + i % 9);
  }
  return text;
}

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CORE_PENCIL_H_
