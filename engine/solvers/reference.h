#ifndef NINEFOLD_ENGINE_SOLVERS_REFERENCE_H_
#define NINEFOLD_ENGINE_SOLVERS_REFERENCE_H_

#include <memory>

#include "engine/solvers/solver.h"

namespace ninefold {

std::unique_ptr<Solver> MakeReference();

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SOLVERS_REFERENCE_H_
