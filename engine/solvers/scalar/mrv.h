#ifndef NINEFOLD_ENGINE_SOLVERS_SCALAR_MRV_H_
#define NINEFOLD_ENGINE_SOLVERS_SCALAR_MRV_H_

#include <memory>

#include "engine/solvers/scalar/observer.h"
#include "engine/solvers/solver.h"

namespace ninefold {

std::unique_ptr<Solver> MakeMrv();

// The same search, told to `observer`.
Answer ObserveMrv(const Grid& puzzle, const Question& question, Observer& observer);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SOLVERS_SCALAR_MRV_H_
