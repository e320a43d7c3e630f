#include "engine/generate/class_set.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "engine/core/geometry.h"
#include "engine/core/grid.h"
#include "engine/core/random.h"
#include "engine/puzzles/canon.h"

namespace ninefold {

// Each given gets a colour from the colours in its row, column, box and digit, twice over. Rows and
// columns are treated alike, because a transform may swap them.
std::uint64_t ClassHash(const Grid& grid) {
  std::array<std::uint8_t, kCells> cells;
  int givens = 0;
  for (int cell = 0; cell < kCells; ++cell) {
    cells[givens] = cell;
    givens += grid[cell] != 0 ? 1 : 0;
  }
  std::array<std::uint64_t, kCells> colours;
  std::fill_n(colours.begin(), givens, Mix(1));
  for (int round = 0; round < 2; ++round) {
    std::array<std::uint64_t, kUnits> of_unit = {};
    std::array<std::uint64_t, 10> of_digit = {};
    for (int i = 0; i < givens; ++i) {
      const auto [row, column, box] = kUnitsOfCell[cells[i]];
      of_unit[row] += colours[i];
      of_unit[column] += colours[i];
      of_unit[box] += colours[i];
      of_digit[grid[cells[i]]] += colours[i];
    }
    for (int i = 0; i < givens; ++i) {
      const auto [row, column, box] = kUnitsOfCell[cells[i]];
      const std::uint64_t lines = (of_unit[row] + 1) * (of_unit[column] + 1);
      colours[i] = Mix(lines + (of_unit[box] ^ colours[i] >> 7) * 101 + of_digit[grid[cells[i]]]);
    }
  }
  return std::accumulate(colours.begin(), colours.begin() + givens, std::uint64_t{0});
}

bool ClassSet::Insert(const Grid& grid, std::uint64_t hash) {
  const auto [place, is_first] = first_of_hash_.try_emplace(hash, First{grid, false});
  First& first = place->second;
  if (is_first || first.grid == grid) return is_first;
  if (!std::exchange(first.in_forms, true)) forms_.insert(Canonical(first.grid));
  return forms_.insert(Canonical(grid)).second;
}

}  // namespace ninefold
