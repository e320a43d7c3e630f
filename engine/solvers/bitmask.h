#ifndef NINEFOLD_ENGINE_SOLVERS_BITMASK_H_
#define NINEFOLD_ENGINE_SOLVERS_BITMASK_H_

#include <memory>

#include "engine/solvers/solver.h"

namespace ninefold {

std::unique_ptr<Solver> MakeBitmask();

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SOLVERS_BITMASK_H_
