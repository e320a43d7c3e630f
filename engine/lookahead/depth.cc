#include "engine/lookahead/depth.h"

#include "engine/core/grid.h"

namespace ninefold {

int DepthFinder::DepthOf(const Grid& puzzle, const Grid& solution, int ceiling) {
  CandidateGrid grid(puzzle);
  grid.PlaceSingles();
  if (grid.solved()) return 0;
  if (ceiling <= 1) return ceiling;
  // No depth can refute a part of the solution, so those trials are left out.
  CandidateSet wrong = grid.open();
  for (int cell = 0; cell < kCells; ++cell) wrong.Drop(CandidateAt(cell, solution[cell]));
  return trials_.DepthToRemove(grid, wrong, ceiling);
}

}  // namespace ninefold
