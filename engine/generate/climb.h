// Searches for a puzzle that needs many guesses: drop a clue, add a clue, keep the harder.
// No solver has a say in what is harder. Users' seeds depend on every step.
#ifndef NINEFOLD_ENGINE_GENERATE_CLIMB_H_
#define NINEFOLD_ENGINE_GENERATE_CLIMB_H_

#include <optional>

#include "engine/core/random.h"
#include "engine/generate/generator.h"
#include "engine/solvers/solver.h"

namespace ninefold {

// From one minimal puzzle to a much harder one, unless the search finds none.
std::optional<Generated> Climb(const Generated& start, Random& random, Solver& solver);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_GENERATE_CLIMB_H_
