// Puts a block of cases to a solver: as they stand, and then shuffled, transformed and cut into
// batches of awkward sizes. The truth is the same each time, so an answer that depends on a
// puzzle's orientation, place or neighbours is wrong in one of them.
#ifndef NINEFOLD_ENGINE_VERIFY_PASSES_H_
#define NINEFOLD_ENGINE_VERIFY_PASSES_H_

#include "engine/verify/failure.h"
#include "engine/verify/plan.h"

namespace ninefold::verify {

struct PassResult {
  std::uint64_t cases = 0;    // those answered rightly at the first asking
  std::uint64_t answers = 0;  // all right answers, to every question in every arrangement
  std::vector<Failure> failures;
};

// After a wrong answer it finishes the pass, to find other sorts. Any other fault ends it at once.
absl::StatusOr<PassResult> RunPasses(const Plan& plan, const Block& block,
                                     absl::Span<const Case> cases, const Contender& solver,
                                     Runner& runner);

}  // namespace ninefold::verify

#endif  // NINEFOLD_ENGINE_VERIFY_PASSES_H_
