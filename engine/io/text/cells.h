// Between 81 characters and a Grid, 16 cells at a time. Every x86-64 and ARM64 CPU has vectors of
// that width, so there is nothing to dispatch.
#ifndef NINEFOLD_ENGINE_IO_TEXT_CELLS_H_
#define NINEFOLD_ENGINE_IO_TEXT_CELLS_H_

#include <array>
#include <cstdint>
#include <cstring>

#include "engine/core/grid.h"

namespace ninefold {

using Bytes16 = std::uint8_t __attribute__((vector_size(16)));

inline Bytes16 LoadBytes(const void* from) {
  Bytes16 bytes;
  std::memcpy(&bytes, from, sizeof bytes);
  return bytes;
}

inline bool AllBitsSet(Bytes16 bytes) {
  std::array<std::uint64_t, 2> halves;
  std::memcpy(halves.data(), &bytes, sizeof bytes);
  return (halves[0] & halves[1]) == ~std::uint64_t{0};
}

// Five vectors cover 80 cells, and a sixth overlaps the fifth to reach the last.
inline constexpr std::array<int, 6> kVectorStarts = {0, 16, 32, 48, 64, 65};

constexpr bool IsDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool IsBlank(char c) {
  return c == '.' || c == '0' || c == '-' || c == '_' || c == '*' || c == 'x' || c == 'X';
}
constexpr bool IsCell(char c) { return IsDigit(c) || IsBlank(c); }
constexpr std::uint8_t CellValue(char c) { return IsDigit(c) ? c - '0' : 0; }

// Reads 81 characters if each is a digit or `blank`. Otherwise `grid` is left with rubbish.
inline bool ReadCellsQuickly(const char* text, char blank, Grid& grid) {
  Bytes16 largest = {};
#pragma GCC unroll 6
  for (const int start : kVectorStarts) {
    const Bytes16 chars = LoadBytes(text + start);
    const auto blanks = reinterpret_cast<Bytes16>(chars == static_cast<std::uint8_t>(blank));
    const Bytes16 cells = (chars - '0') & ~blanks;
    largest = cells > largest ? cells : largest;
    std::memcpy(&grid[start], &cells, sizeof cells);
  }
  return AllBitsSet(reinterpret_cast<Bytes16>(largest <= 9));
}

// The same with any blanks, of which `blank` is the likeliest.
inline bool ReadCells(const char* text, char blank, Grid& grid) {
  if (ReadCellsQuickly(text, blank, grid)) return true;
  for (int cell = 0; cell < kCells; ++cell) {
    if (!IsCell(text[cell])) return false;
    grid[cell] = CellValue(text[cell]);
  }
  return true;
}

// Writes 81 characters.
inline void WriteCells(const Grid& grid, char blank, char* text) {
  const auto shift = static_cast<std::uint8_t>(blank - '0');
#pragma GCC unroll 6
  for (const int start : kVectorStarts) {
    const Bytes16 cells = LoadBytes(&grid[start]);
    const Bytes16 chars = cells + '0' + (reinterpret_cast<Bytes16>(cells == 0) & shift);
    std::memcpy(text + start, &chars, sizeof chars);
  }
}

inline bool IsComplete(const Grid& grid) { return std::memchr(grid.data(), 0, kCells) == nullptr; }

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_TEXT_CELLS_H_
