// Runs a shell command that reads a puzzle a line and writes an answer for each.
#ifndef NINEFOLD_ENGINE_HARNESS_PROGRAM_H_
#define NINEFOLD_ENGINE_HARNESS_PROGRAM_H_

#include "absl/status/statusor.h"
#include "absl/types/span.h"
#include "engine/harness/attempt.h"
#include "engine/harness/contender.h"

namespace ninefold {

// The replies are not yet graded. A command that cannot be run shows as a crash.
absl::StatusOr<Attempt> RunProgram(const Contender& program, absl::Span<const Case> cases,
                                   const Request& request);

// Runs it on a few known puzzles, and sets its `shape` and `trial_note`. A program that fails the
// trial keeps the plain shape, and its fault is left for real runs to show.
absl::Status LearnFromTrial(Contender& program, double timeout);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_HARNESS_PROGRAM_H_
