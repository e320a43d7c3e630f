#ifndef NINEFOLD_ENGINE_SOLVERS_BITMASK_H_
#define NINEFOLD_ENGINE_SOLVERS_BITMASK_H_

#include <memory>

#include "engine/solvers/observer.h"
#include "engine/solvers/solver.h"

namespace ninefold {

std::unique_ptr<Solver> MakeBitmask();

// The same search, told to `observer`.
Answer ObserveBitmask(const Grid& puzzle, const Question& question, Observer& observer);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SOLVERS_BITMASK_H_
