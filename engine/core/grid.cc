#include "engine/core/grid.h"

#include <algorithm>

#include "engine/core/geometry.h"

namespace ninefold {

std::optional<Grid> ParseGrid(std::string_view text) {
  if (text.size() != kCells) return std::nullopt;
  Grid grid{};
  for (int cell = 0; cell < kCells; ++cell) {
    const char c = text[cell];
    if (c >= '1' && c <= '9') {
      grid[cell] = c - '0';
    } else if (kBlanks.find(c) == std::string_view::npos) {
      return std::nullopt;
    }
  }
  return grid;
}

std::string ToString(const Grid& grid, char blank) {
  std::string text(kCells, blank);
  for (int cell = 0; cell < kCells; ++cell) {
    if (grid[cell] != 0) text[cell] = static_cast<char>('0' + grid[cell]);
  }
  return text;
}

int CountGivens(const Grid& grid) { return kCells - std::count(grid.begin(), grid.end(), 0); }

bool HasConflict(const Grid& grid) {
  std::array<DigitSet, kUnits> seen{};
  DigitSet repeated = 0;
  for (int cell = 0; cell < kCells; ++cell) {
    const DigitSet digit = DigitBit(grid[cell]);
    for (const int unit : kUnitsOfCell[cell]) {
      repeated |= seen[unit] & digit;
      seen[unit] |= digit;
    }
  }
  return repeated != 0;
}

bool Solves(const Grid& solution, const Grid& puzzle) {
  for (int cell = 0; cell < kCells; ++cell) {
    if (solution[cell] < 1 || solution[cell] > 9) return false;
    if (puzzle[cell] != 0 && puzzle[cell] != solution[cell]) return false;
  }
  return !HasConflict(solution);
}

}  // namespace ninefold
