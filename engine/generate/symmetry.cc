#include "engine/generate/symmetry.h"

#include <bitset>

#include <algorithm>
#include "engine/core/grid.h"

namespace ninefold {
namespace {

int ImageOf(int cell, Symmetry symmetry, int side) {
  const int row = cell / side;
  const int column = cell % side;
  const int last = side - 1;
  switch (symmetry) {
    case Symmetry::kRotate180:
      return side * (last - row) + (last - column);
    case Symmetry::kRotate90:
      return side * column + (last - row);
    case Symmetry::kMirror:
      return side * row + (last - column);
    case Symmetry::kDiagonal:
      return side * column + row;
    case Symmetry::kNone:
      break;
  }
  return cell;
}

}  // namespace

std::vector<Orbit> OrbitsOf(Symmetry symmetry, int side) {
  std::vector<Orbit> orbits;
  for (int first = 0; first < side * side; ++first) {
    Orbit orbit = {};
    for (int i = 0, cell = first; i < 4; ++i, cell = ImageOf(cell, symmetry, side)) {
      orbit.cells[i] = cell;
    }
    orbit.size = 4 / std::ranges::count(orbit.cells, first);
    if (std::ranges::min(orbit.cells) == first) orbits.push_back(orbit);
  }
  return orbits;
}

std::vector<int> ClueCountsOf(Symmetry symmetry, int fewest, int most, int side) {
  std::bitset<Geometry::kMostCells + 1> sums = 1;
  for (const Orbit& orbit : OrbitsOf(symmetry, side)) sums |= sums << orbit.size;
  std::vector<int> counts;
  for (int clues = 0; clues <= side * side; ++clues) {
    if (sums[clues] && clues >= fewest && clues <= most) counts.push_back(clues);
  }
  return counts;
}

}  // namespace ninefold
