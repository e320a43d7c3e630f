// Seeded grids of every status, on which `reference` is quick.
#ifndef NINEFOLD_TESTS_SUPPORT_MIXED_GRIDS_H_
#define NINEFOLD_TESTS_SUPPORT_MIXED_GRIDS_H_

#include <vector>

#include "engine/core/grid.h"
#include "tests/support/grids.h"

namespace ninefold {

inline std::vector<Grid> MixedGrids(std::size_t count, std::uint64_t seed) {
  Random random(seed);
  std::vector<Grid> grids;
  while (grids.size() < count) {
    Grid grid = KeepGivens(RandomSolution(random), 33 + random.Below(20), random);
    // A third get a random digit, mostly one that breaks no rule and so may leave no solution.
    const bool may_conflict = random.Below(3) == 0;
    for (bool spoil = random.Below(3) == 0; spoil;) {
      Grid spoiled = grid;
      spoiled[random.Below(kCells)] = 1 + random.Below(9);
      spoil = spoiled == grid || (HasConflict(spoiled) && !may_conflict);
      if (!spoil) grid = spoiled;
    }
    grids.push_back(grid);
  }
  return grids;
}

}  // namespace ninefold

#endif  // NINEFOLD_TESTS_SUPPORT_MIXED_GRIDS_H_
