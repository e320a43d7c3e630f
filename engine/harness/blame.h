// Finds the puzzle behind a crash, a hang or a wrong number of lines.
#ifndef NINEFOLD_ENGINE_HARNESS_BLAME_H_
#define NINEFOLD_ENGINE_HARNESS_BLAME_H_

#include "engine/harness/runner.h"

namespace ninefold {

// Runner::Solve, and then: the first mistake is a fault too, and any other fault is traced to its
// puzzle by running parts of the span again. One is named only if it fails in the same way alone.
absl::StatusOr<Attempt> SolveAndBlame(Runner& runner, const Contender& contender,
                                      absl::Span<const Case> cases, const Request& request);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_HARNESS_BLAME_H_
