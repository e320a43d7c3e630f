// The bit-sliced kernel alone, compiled for each instruction set and each other shape of box.

#include "engine/solvers/simd/new_sliced.h"
#include "engine/solvers/sliced/scheduler.h"

namespace ninefold::NINEFOLD_ISA {

template <>
LaneKernel* NewSliced<kRows, kColumns>() {
  return new Scheduler;
}

}  // namespace ninefold::NINEFOLD_ISA
