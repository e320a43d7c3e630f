#include "engine/generate/variations.h"

#include "engine/core/geometry.h"
#include "engine/core/grid.h"

namespace ninefold {
namespace {

std::vector<Grid> Vary(const Grid& puzzle, bool givens) {
  std::vector<Grid> grids;
  for (int cell = 0; cell < kCells; ++cell) {
    if ((puzzle[cell] != 0) != givens) continue;
    DigitSet digits = DigitsLeftFor(puzzle, cell) & ~DigitBit(puzzle[cell]);
    for (; digits != 0; digits &= digits - 1)
      grids.emplace_back(puzzle)[cell] = LowestDigit(digits);
  }
  return grids;
}

}  // namespace

std::vector<Grid> WithAnotherGiven(const Grid& puzzle) { return Vary(puzzle, false); }
std::vector<Grid> WithOneGivenChanged(const Grid& puzzle) { return Vary(puzzle, true); }

}  // namespace ninefold
