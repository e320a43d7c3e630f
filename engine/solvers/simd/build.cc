// The kernels for 9x9, compiled for each instruction set.
#include "engine/solvers/bands/additions.h"
#include "engine/solvers/bands/search.h"
#include "engine/solvers/kernels.h"
#include "engine/solvers/pool/step.h"
#include "engine/solvers/simd/new_sliced.h"
#include "engine/solvers/sliced/scheduler.h"
#include "engine/solvers/sliced/steps.h"

namespace ninefold::NINEFOLD_ISA {

// No parentheses after the types: those would zero stacks that most searches never touch.
extern const KernelBuild kBuild = {
    .new_sliced = [](int rows, int columns) -> LaneKernel* {
      return rows == 3 && columns == 3 ? new Scheduler : NewSlicedOfOtherSize(rows, columns);
    },
    .new_bands = []() -> Kernel* { return new BandSearch; },
    .new_steps = []() -> KernelSteps* { return new Steps; },
    .new_pool = []() -> PoolKernel* { return new PoolStep; },
    .screen_additions =
        [](const std::uint8_t* givens, std::uint16_t* wanted, std::uint16_t* promising) {
          AdditionSearch search;
          search.Run(givens, wanted, promising);
        },
    .lanes = kLanes,
};

}  // namespace ninefold::NINEFOLD_ISA
