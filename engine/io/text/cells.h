// Between 81 characters and a Grid, 16 cells at a time. Every x86-64 and ARM64 CPU has vectors of
// that width, so there is nothing to dispatch.
#ifndef NINEFOLD_ENGINE_IO_TEXT_CELLS_H_
#define NINEFOLD_ENGINE_IO_TEXT_CELLS_H_

#include <algorithm>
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
constexpr bool IsGiven(char c) { return c >= '1' && c <= '9'; }

// The ways to write a blank: a bit for each of kBlanks, then one for each of these.
using BlankSet = std::uint16_t;
inline constexpr BlankSet kEmptyBlank = 1 << kBlanks.size();  // an empty field, or a space
inline constexpr BlankSet kWordBlank = kEmptyBlank << 1;      // -1, null, None or NaN

inline constexpr auto kBlankOfChar = [] {
  std::array<BlankSet, 256> sets{};
  for (std::size_t i = 0; i < kBlanks.size(); ++i) sets[kBlanks[i]] = 1 << i;
  return sets;
}();

constexpr BlankSet BlankOf(char c) { return kBlankOfChar[static_cast<std::uint8_t>(c)]; }
constexpr bool IsBlank(char c) { return BlankOf(c) != 0; }
constexpr bool IsCell(char c) { return IsGiven(c) || IsBlank(c); }
constexpr std::uint8_t CellValue(char c) { return IsDigit(c) ? c - '0' : 0; }

// People also draw rules with these, and leave spacer rows empty.
inline constexpr BlankSet kRuleBlanks = BlankOf('-') | BlankOf('_') | BlankOf('*') | kEmptyBlank;

// Reads 81 characters if each is a given or `blank`. Otherwise `grid` is left with rubbish.
inline bool ReadCellsQuickly(const char* text, char blank, Grid& grid) {
  Bytes16 largest = {};
#pragma GCC unroll 6
  for (const int start : kVectorStarts) {
    const Bytes16 chars = LoadBytes(text + start);
    const auto blanks = reinterpret_cast<Bytes16>(chars == static_cast<std::uint8_t>(blank));
    const Bytes16 from_zero = (chars - '1') & ~blanks;
    const Bytes16 cells = from_zero - ~blanks;
    largest = from_zero > largest ? from_zero : largest;
    std::memcpy(&grid[start], &cells, sizeof cells);
  }
  return AllBitsSet(reinterpret_cast<Bytes16>(largest <= 8));
}

// The same with any one blank. `blank` is the likeliest, and becomes the one that was found.
inline bool ReadCells(const char* text, char& blank, Grid& grid) {
  if (ReadCellsQuickly(text, blank, grid)) return true;
  const char* const other = std::find_if_not(text, text + kCells - 1, IsGiven);
  if (!IsBlank(*other) || !ReadCellsQuickly(text, *other, grid)) return false;
  blank = *other;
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
