#include "engine/generate/class_set.h"

#include <array>

#include "engine/canon/canon.h"
#include "engine/core/geometry.h"
#include "engine/core/grid.h"

namespace ninefold {

// Each given gets a colour from the colours in its row, column, box and digit, twice over. Rows and
// columns are treated alike, because a transform may swap them.
std::uint64_t ClassHash(const Grid& grid) {
  std::array<std::uint8_t, kCells> cells;
  int givens = 0;
#pragma GCC unroll 81
  for (int cell = 0; cell < kCells; ++cell) {
    cells[givens] = cell;
    givens += grid[cell] != 0 ? 1 : 0;
  }
  // The sums of the colours in each unit, and then for each digit.
  using Sums = std::array<std::uint32_t, kUnits + 10>;
  const auto add = [&](int cell, std::uint32_t colour, Sums& sums) {
    const auto [row, column, box] = kUnitsOfCell[cell];
    sums[row] += colour;
    sums[column] += colour;
    sums[box] += colour;
    sums[kUnits + grid[cell]] += colour;
  };
  const auto colour_of = [&](int cell, const Sums& sums) {
    const auto [row, column, box] = kUnitsOfCell[cell];
    const std::uint64_t lines = (sums[row] + 0x9E37ULL) * (sums[column] + 0x9E37ULL);
    const std::uint64_t key = (lines + (std::uint64_t{sums[box]} << 20) +
                               (std::uint64_t{sums[kUnits + grid[cell]]} << 32)) *
                              0x9E3779B97F4A7C15;
    return key ^ key >> 32;
  };
  Sums counts = {};
  Sums colours = {};
  std::uint64_t hash = 0;
  for (int i = 0; i < givens; ++i) add(cells[i], 1, counts);
  for (int i = 0; i < givens; ++i) add(cells[i], colour_of(cells[i], counts), colours);
  for (int i = 0; i < givens; ++i) hash += colour_of(cells[i], colours);
  return hash;
}

bool ClassSet::Insert(const Grid& grid, std::uint64_t hash) {
  const Grid* const first = first_of_hash_.Add({hash, hash}, grid);
  if (first == nullptr || *first == grid) return first == nullptr;
  forms_.Add(FingerprintOf(Canonical(*first)));
  return forms_.Add(FingerprintOf(Canonical(grid))) == nullptr;
}

}  // namespace ninefold
