// Which cells of a 9x9 grid share a row, column or box, numbered as in box_shape.h.
#ifndef NINEFOLD_ENGINE_CORE_GEOMETRY_H_
#define NINEFOLD_ENGINE_CORE_GEOMETRY_H_

#include <array>
#include <bit>
#include <cstdint>

#include "engine/core/box_shape.h"
#include "ninefold/types.h"

namespace ninefold {

// Bit d - 1 stands for digit d.
using DigitSet = std::uint16_t;
inline constexpr DigitSet kAllDigits = 0x1FF;

// A blank gives the empty set.
constexpr DigitSet DigitBit(int digit) { return (1U << digit) >> 1; }
constexpr int LowestDigit(unsigned digits) { return std::countr_zero(digits) + 1; }

constexpr int RowOf(int cell) { return cell / 9; }
constexpr int ColumnOf(int cell) { return cell % 9; }
constexpr int BoxOf(int cell) { return cell / 27 * 3 + cell % 9 / 3; }

// The cell at `place`, 0 to 8 in row order, of a box.
constexpr int CellInBox(int box, int place) {
  return (box / 3 * 3 + place / 3) * 9 + box % 3 * 3 + place % 3;
}

// Units 0 to 8 are the rows, 9 to 17 the columns and 18 to 26 the boxes.
inline constexpr int kUnits = 27;

inline constexpr auto kCellsOfUnit = [] {
  std::array<std::array<std::uint8_t, 9>, kUnits> cells{};
  for (int i = 0; i < 9; ++i) {
    for (int j = 0; j < 9; ++j) {
      cells[i][j] = 9 * i + j;
      cells[9 + i][j] = 9 * j + i;
      cells[18 + i][j] = CellInBox(i, j);
    }
  }
  return cells;
}();

inline constexpr auto kUnitsOfCell = [] {
  std::array<std::array<std::uint8_t, 3>, 81> units{};
  for (int cell = 0; cell < 81; ++cell) {
    units[cell][0] = RowOf(cell);
    units[cell][1] = 9 + ColumnOf(cell);
    units[cell][2] = 18 + BoxOf(cell);
  }
  return units;
}();

// The 20 other cells that share a unit with a cell, in row order.
inline constexpr auto kPeersOfCell = [] {
  std::array<std::array<std::uint8_t, 20>, 81> peers{};
  for (int a = 0; a < 81; ++a) {
    int found = 0;
    for (int b = 0; b < 81; ++b) {
      const bool sees = RowOf(a) == RowOf(b) || ColumnOf(a) == ColumnOf(b) || BoxOf(a) == BoxOf(b);
      if (sees && a != b) peers[a][found++] = b;
    }
  }
  return peers;
}();

// The digits that no peer of a cell holds. What the cell itself holds makes no difference.
constexpr DigitSet DigitsLeftFor(const Grid& grid, int cell) {
  DigitSet digits = kAllDigits;
  for (const int peer : kPeersOfCell[cell]) digits &= ~DigitBit(grid[peer]);
  return digits;
}

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CORE_GEOMETRY_H_
