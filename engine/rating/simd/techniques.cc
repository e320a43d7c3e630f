// The techniques' vector code, compiled for each instruction set.
#include "engine/rating/simd/rounds.h"
#include "engine/rating/simd/subsets.h"

namespace ninefold::NINEFOLD_ISA {

extern const TechniqueKernels kTechniques = {
    .lanes = kLanes,
    .run_rounds =
        [](MarkSets* const* boards, int count, bool locked, RoundsResult* results) {
          Rounds rounds;
          rounds.Run(boards, count, locked, results);
        },
    .use_subsets = UseSubsets,
    .use_fish = UseFish,
};

}  // namespace ninefold::NINEFOLD_ISA
