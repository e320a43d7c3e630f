// Makes a failure as small as it will go: first the fewest puzzles, then the simplest grids.
#ifndef NINEFOLD_ENGINE_VERIFY_SHRINK_H_
#define NINEFOLD_ENGINE_VERIFY_SHRINK_H_

#include "engine/verify/failure.h"
#include "engine/verify/plan.h"

namespace ninefold::verify {

struct Shrunk {
  Failure failure;
  bool stands_alone;  // a newly started solver fails on just this batch
};

// Each puzzle keeps its status or becomes unique, so a solver that assumes well-formed puzzles is
// never blamed for another kind, and the failure keeps its sort. Gives what it has after about a
// minute.
absl::StatusOr<Shrunk> Shrink(const Plan& plan, const Contender& solver, Failure failure);

}  // namespace ninefold::verify

#endif  // NINEFOLD_ENGINE_VERIFY_SHRINK_H_
