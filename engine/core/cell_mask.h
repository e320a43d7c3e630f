// Sets of cells as bit masks.
#ifndef NINEFOLD_ENGINE_CORE_CELL_MASK_H_
#define NINEFOLD_ENGINE_CORE_CELL_MASK_H_

#include <array>
#include <bit>
#include <cstdint>

#include "engine/core/geometry.h"

namespace ninefold {

// Bit c stands for cell c.
using CellMask = __uint128_t;

constexpr CellMask MaskOfCell(int cell) { return CellMask{1} << cell; }
inline constexpr CellMask kMaskOfAllCells = MaskOfCell(81) - 1;

constexpr CellMask MaskOfGivens(const Grid& puzzle) {
  CellMask givens = 0;
  for (int cell = 80; cell >= 0; --cell) givens = givens << 1 | (puzzle[cell] != 0 ? 1 : 0);
  return givens;
}

constexpr int CountCells(CellMask cells) {
  return std::popcount(static_cast<std::uint64_t>(cells)) +
         std::popcount(static_cast<std::uint64_t>(cells >> 64));
}

// Removes the first cell of a set that has one, and returns it.
constexpr int TakeCell(CellMask& cells) {
  const auto low = static_cast<std::uint64_t>(cells);
  const auto high = static_cast<std::uint64_t>(cells >> 64);
  cells &= cells - 1;
  return low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(high);
}

inline constexpr auto kMaskOfUnit = [] {
  std::array<CellMask, kUnits> masks{};
  for (int unit = 0; unit < kUnits; ++unit) {
    for (const int cell : kCellsOfUnit[unit]) masks[unit] |= MaskOfCell(cell);
  }
  return masks;
}();

inline constexpr auto kMaskOfPeers = [] {
  std::array<CellMask, 81> masks{};
  for (int cell = 0; cell < 81; ++cell) {
    for (const int peer : kPeersOfCell[cell]) masks[cell] |= MaskOfCell(peer);
  }
  return masks;
}();

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CORE_CELL_MASK_H_
