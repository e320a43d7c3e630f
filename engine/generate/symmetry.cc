#include "engine/generate/symmetry.h"

#include <bitset>

#include "engine/core/grid.h"

namespace ninefold {
namespace {

int ImageOf(int cell, Symmetry symmetry) {
  const int row = RowOf(cell);
  const int column = ColumnOf(cell);
  switch (symmetry) {
    case Symmetry::kRotate180:
      return 9 * (8 - row) + (8 - column);
    case Symmetry::kRotate90:
      return 9 * column + (8 - row);
    case Symmetry::kMirror:
      return 9 * row + (8 - column);
    case Symmetry::kDiagonal:
      return 9 * column + row;
    case Symmetry::kNone:
      break;
  }
  return cell;
}

}  // namespace

std::vector<Orbit> OrbitsOf(Symmetry symmetry) {
  std::vector<Orbit> orbits;
  CellMask seen = 0;
  for (int first = 0; first < kCells; ++first) {
    Orbit orbit{};
    for (int cell = first; (seen & MaskOfCell(cell)) == 0; cell = ImageOf(cell, symmetry)) {
      seen |= MaskOfCell(cell);
      orbit.cells |= MaskOfCell(cell);
      ++orbit.size;
    }
    if (orbit.size > 0) orbits.push_back(orbit);
  }
  return orbits;
}

std::vector<int> ClueCountsOf(Symmetry symmetry, int fewest, int most) {
  std::bitset<kCells + 1> sums = 1;
  for (const Orbit& orbit : OrbitsOf(symmetry)) sums |= sums << orbit.size;
  std::vector<int> counts;
  for (int clues = 0; clues <= kCells; ++clues) {
    if (sums[clues] && clues >= fewest && clues <= most) counts.push_back(clues);
  }
  return counts;
}

}  // namespace ninefold
