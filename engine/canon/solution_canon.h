// The canonical form of a complete, valid grid, by a far shorter road than the general search.
#ifndef NINEFOLD_ENGINE_CANON_SOLUTION_CANON_H_
#define NINEFOLD_ENGINE_CANON_SOLUTION_CANON_H_

#include "ninefold/types.h"

namespace ninefold::canon {

// `solution` has no blank and breaks no rule.
Grid CanonicalSolution(const Grid& solution);

}  // namespace ninefold::canon

#endif  // NINEFOLD_ENGINE_CANON_SOLUTION_CANON_H_
