// Between 81 characters and a Grid, a vector at a time.
#ifndef NINEFOLD_ENGINE_CORE_CELL_TEXT_H_
#define NINEFOLD_ENGINE_CORE_CELL_TEXT_H_

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "engine/core/byte_vectors.h"
#include "engine/core/grid.h"

namespace ninefold {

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
template <class Width = Width16>
inline bool ReadCellsQuickly(const char* text, char blank, Grid& grid) {
  using Bytes = typename Width::Bytes;
  Bytes largest = {};
#pragma GCC unroll 6
  for (const int start : Width::kStarts) {
    Bytes chars;
    std::memcpy(&chars, text + start, sizeof chars);
    const auto blanks = reinterpret_cast<Bytes>(chars == static_cast<std::uint8_t>(blank));
    const Bytes from_zero = (chars - '1') & ~blanks;
    const Bytes cells = from_zero - ~blanks;
    largest = from_zero > largest ? from_zero : largest;
    std::memcpy(&grid[start], &cells, sizeof cells);
  }
  const auto fits = largest <= 8;
  const auto* const bytes = reinterpret_cast<const char*>(&fits);
  return AllBitsSet(LoadBytes(bytes) & LoadBytes(bytes + sizeof fits - sizeof(Bytes16)));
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
template <class Width = Width16>
inline void WriteCells(const Grid& grid, char blank, char* text) {
  using Bytes = typename Width::Bytes;
  const auto shift = static_cast<std::uint8_t>(blank - '0');
#pragma GCC unroll 6
  for (const int start : Width::kStarts) {
    Bytes cells;
    std::memcpy(&cells, &grid[start], sizeof cells);
    const Bytes chars = cells + '0' + (reinterpret_cast<Bytes>(cells == 0) & shift);
    std::memcpy(text + start, &chars, sizeof chars);
  }
}

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CORE_CELL_TEXT_H_
