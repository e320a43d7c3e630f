#include "engine/generate/variations.h"

#include "engine/core/geometry.h"
#include "engine/core/grid.h"

namespace ninefold {
namespace {

template <class Cells>
std::vector<Cells> Vary(const Cells& puzzle, bool givens) {
  std::vector<Cells> grids;
  for (int cell = 0; cell < std::ssize(puzzle); ++cell) {
    if ((puzzle[cell] != 0) != givens) continue;
    unsigned digits = DigitsLeftFor(puzzle, cell) & ~((1U << puzzle[cell]) >> 1);
    for (; digits != 0; digits &= digits - 1) {
      grids.emplace_back(puzzle)[cell] = LowestDigit(digits);
    }
  }
  return grids;
}

}  // namespace

std::vector<Grid> WithAnotherGiven(const Grid& puzzle) { return Vary(puzzle, false); }
std::vector<Grid> WithOneGivenChanged(const Grid& puzzle) { return Vary(puzzle, true); }

std::vector<AnyGrid> WithOneGivenChanged(const AnyGrid& puzzle) { return Vary(puzzle, true); }

}  // namespace ninefold
