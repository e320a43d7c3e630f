// The canonical form: one grid that stands for all those equivalent to it.
#ifndef NINEFOLD_ENGINE_CANON_CANON_H_
#define NINEFOLD_ENGINE_CANON_CANON_H_

#include "ninefold/types.h"

namespace ninefold {

// The lexicographically smallest grid that any Transform makes of `grid`, with blanks lowest.
// Exact for every grid, also one whose givens conflict.
Grid Canonical(const Grid& grid);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CANON_CANON_H_
