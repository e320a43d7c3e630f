// Grids as text, and the rules of the game applied to one grid.
#ifndef NINEFOLD_ENGINE_CORE_GRID_H_
#define NINEFOLD_ENGINE_CORE_GRID_H_

#include <optional>
#include <string>
#include <string_view>

#include "ninefold/types.h"

namespace ninefold {

inline constexpr int kCells = 81;

// The characters that stand for a blank cell.
inline constexpr std::string_view kBlanks = ".0-_*xX?";

// A valid complete grid: each row is the one above, shifted.
inline constexpr Grid kPatternedGrid = [] {
  Grid grid{};
  for (int cell = 0; cell < kCells; ++cell) grid[cell] = (cell + cell / 9 * 3 + cell / 27) % 9 + 1;
  return grid;
}();

// Exactly 81 cells and nothing else. For single puzzles; files go through engine/io.
std::optional<Grid> ParseGrid(std::string_view text);
std::string ToString(const Grid& grid, char blank = '.');

int CountGivens(const Grid& grid);

// Whether a digit stands twice in a row, column or box.
bool HasConflict(const Grid& grid);

// Whether `solution` is complete, breaks no rule and keeps the givens. It may hold any bytes.
bool Solves(const Grid& solution, const Grid& puzzle);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CORE_GRID_H_
