// Random complete grids. Users' seeds depend on every random choice made here.
#ifndef NINEFOLD_ENGINE_GENERATE_FILL_H_
#define NINEFOLD_ENGINE_GENERATE_FILL_H_

#include "engine/core/any_grid.h"
#include "engine/core/random.h"
#include "ninefold/types.h"

namespace ninefold {

// Backtracks in row order, trying digits at random. That treats the first rows differently from
// the last, so a random transform follows.
Grid FillGrid(Random& source);

// For any size. Backtracking can take hours on a large grid, so those start from a pattern.
// A random walk over the complete grids follows.
AnyGrid FillGrid(Random& random, Geometry geometry);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_GENERATE_FILL_H_
