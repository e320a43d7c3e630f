// Equivalence for grids of any size.
#ifndef NINEFOLD_ENGINE_CANON_SIZED_CLASS_H_
#define NINEFOLD_ENGINE_CANON_SIZED_CLASS_H_

#include "engine/core/any_grid.h"
#include "engine/core/fingerprint.h"

namespace ninefold {

// Equal for two grids just if a Transform makes the one of the other. Users' splits depend on it.
Fingerprint ClassByRefinement(GridView grid);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CANON_SIZED_CLASS_H_
