// Grids as text, and the rules of the game applied to one grid.
#ifndef NINEFOLD_ENGINE_CORE_GRID_H_
#define NINEFOLD_ENGINE_CORE_GRID_H_

#include <cstring>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/any_grid.h"
#include "ninefold/types.h"

namespace ninefold {

inline constexpr int kCells = 81;

// The characters that stand for a blank cell.
inline constexpr std::string_view kBlanks = ".0-_*xX?";

// The digits in order. A grid uses as many of them as its side.
inline constexpr std::string_view kSymbols = "123456789ABCDEFGHIJKLMNOP";

// A valid complete grid: each row is the one above, shifted.
inline constexpr Grid kPatternedGrid = [] {
  Grid grid{};
  for (int cell = 0; cell < kCells; ++cell) grid[cell] = (cell + cell / 9 * 3 + cell / 27) % 9 + 1;
  return grid;
}();

// Exactly 81 cells and nothing else. For single puzzles; files go through engine/io.
std::optional<Grid> ParseGrid(std::string_view text);
// The same for any geometry, with letters in either case.
std::optional<AnyGrid> ParseGrid(std::string_view text, Geometry geometry);
std::string ToString(GridView grid, char blank = '.', std::string_view symbols = kSymbols);

AnyGrid PatternedGrid(Geometry geometry);

int CountGivens(GridView grid);
inline bool IsComplete(GridView grid) {
  return std::memchr(grid.data(), 0, grid.size()) == nullptr;
}
inline bool IsEmpty(GridView grid) { return CountGivens(grid) == 0; }

// The digits that no other cell of its units holds. Bit d - 1 stands for digit d.
unsigned DigitsLeftFor(GridView grid, int cell);

// Fills in naked and hidden singles until there is none. Returns false if they, or the givens, lead
// to a contradiction, and the grid then means nothing.
bool FillSingles(AnyGrid& grid);

// Whether a digit stands twice in a row, column or box.
bool HasConflict(GridView grid);

// Whether `solution` is complete, breaks no rule and keeps the givens. It may hold any bytes.
bool Solves(GridView solution, GridView puzzle);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CORE_GRID_H_
