#include "engine/generate/symmetry.h"

#include <bitset>

#include "engine/core/grid.h"

namespace ninefold {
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

std::vector<Orbit> OrbitsOf(Symmetry symmetry) {
  std::vector<Orbit> orbits;
  CellMask seen = 0;
  for (int first = 0; first < kCells; ++first) {
    Orbit orbit{};
    for (int cell = first; (seen & MaskOfCell(cell)) == 0; cell = ImageOf(cell, symmetry, 9)) {
      seen |= MaskOfCell(cell);
      orbit.cells |= MaskOfCell(cell);
      ++orbit.size;
    }
    if (orbit.size > 0) orbits.push_back(orbit);
  }
  return orbits;
}

std::vector<int> ClueCountsOf(Symmetry symmetry, int fewest, int most, int side) {
  std::bitset<Geometry::kMostCells + 1> sums = 1;
  std::bitset<Geometry::kMostCells> seen;
  for (int first = 0; first < side * side; ++first) {
    int size = 0;
    for (int cell = first; !seen[cell]; cell = ImageOf(cell, symmetry, side), ++size)
      seen.set(cell);
    sums |= sums << size;
  }
  std::vector<int> counts;
  for (int clues = 0; clues <= side * side; ++clues) {
    if (sums[clues] && clues >= fewest && clues <= most) counts.push_back(clues);
  }
  return counts;
}

}  // namespace ninefold
