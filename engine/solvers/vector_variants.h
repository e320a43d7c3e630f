// The variants that run on the vector kernels.
#ifndef NINEFOLD_ENGINE_SOLVERS_VECTOR_VARIANTS_H_
#define NINEFOLD_ENGINE_SOLVERS_VECTOR_VARIANTS_H_

#include <memory>

#include "engine/solvers/isa.h"
#include "engine/solvers/solver.h"

namespace ninefold {

std::unique_ptr<Solver> MakeBands(Isa isa);
std::unique_ptr<Solver> MakeSliced(Isa isa);
std::unique_ptr<Solver> MakeAuto(Isa isa);

// Whether the bit-sliced kernel is built for such boxes.
bool SlicedTakes(Geometry geometry);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SOLVERS_VECTOR_VARIANTS_H_
