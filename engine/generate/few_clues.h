// The objective of `generate --clues` at 20 and below, which clue removal seldom or never reaches.
#ifndef NINEFOLD_ENGINE_GENERATE_FEW_CLUES_H_
#define NINEFOLD_ENGINE_GENERATE_FEW_CLUES_H_

#include <optional>

#include "engine/generate/generator.h"
#include "engine/generate/neighbours.h"

namespace ninefold {

// From a minimal puzzle to one with `fewest` to `most` clues, unless the search finds none.
std::optional<Generated> ClimbToFewClues(const Generated& start, int fewest, int most,
                                         Random& random, NeighbourFinder& finder);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_GENERATE_FEW_CLUES_H_
