#ifndef NINEFOLD_ENGINE_SOLVERS_SCALAR_REFERENCE_H_
#define NINEFOLD_ENGINE_SOLVERS_SCALAR_REFERENCE_H_

#include <memory>

#include "engine/solvers/scalar/observer.h"
#include "engine/solvers/solver.h"

namespace ninefold {

std::unique_ptr<Solver> MakeReference();

// The same search, told to `observer`.
Answer ObserveReference(const Grid& puzzle, const Question& question, Observer& observer);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SOLVERS_SCALAR_REFERENCE_H_
