#ifndef NINEFOLD_ENGINE_SOLVERS_SCALAR_DLX_H_
#define NINEFOLD_ENGINE_SOLVERS_SCALAR_DLX_H_

#include <memory>

#include "engine/solvers/solver.h"

namespace ninefold {

std::unique_ptr<Solver> MakeDlx();

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SOLVERS_SCALAR_DLX_H_
