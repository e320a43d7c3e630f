#ifndef NINEFOLD_ENGINE_SOLVERS_SCALAR_SAT_H_
#define NINEFOLD_ENGINE_SOLVERS_SCALAR_SAT_H_

#include <memory>

#include "engine/solvers/solver.h"

namespace ninefold {

std::unique_ptr<Solver> MakeSat();

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SOLVERS_SCALAR_SAT_H_
