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
  unsigned repeated = 0;
  std::array<unsigned, 9> columns{};
  for (int band = 0; band < 3; ++band) {
    std::array<unsigned, 3> boxes{};
    for (int row = 3 * band; row < 3 * band + 3; ++row) {
      unsigned in_row = 0;
#pragma GCC unroll 9
      for (int column = 0; column < 9; ++column) {
        const unsigned digit = DigitBit(grid[9 * row + column]);
        repeated |= digit & (in_row | columns[column] | boxes[column / 3]);
        in_row |= digit;
        columns[column] |= digit;
        boxes[column / 3] |= digit;
      }
    }
  }
  return repeated != 0;
}

bool Solves(const Grid& solution, const Grid& puzzle) {
  // Without a branch: which cells are givens cannot be predicted.
  unsigned wrong = 0;
  for (int cell = 0; cell < kCells; ++cell) {
    wrong |= (solution[cell] - 1U) / 9 | puzzle[cell] * (puzzle[cell] ^ solution[cell]);
  }
  return wrong == 0 && !HasConflict(solution);
}

}  // namespace ninefold
