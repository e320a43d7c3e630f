#ifndef NINEFOLD_ENGINE_SOLVERS_SCALAR_BITMASK_H_
#define NINEFOLD_ENGINE_SOLVERS_SCALAR_BITMASK_H_

#include <memory>

#include "engine/solvers/scalar/observer.h"
#include "engine/solvers/solver.h"

namespace ninefold {

std::unique_ptr<Solver> MakeBitmask();

// The same search, told to `observer`.
Answer ObserveBitmask(const Grid& puzzle, const Question& question, Observer& observer);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SOLVERS_SCALAR_BITMASK_H_
