// Runs a shell command that reads a puzzle a line and writes an answer a line.
#ifndef NINEFOLD_ENGINE_CONTENDERS_PROGRAM_H_
#define NINEFOLD_ENGINE_CONTENDERS_PROGRAM_H_

#include "absl/status/statusor.h"
#include "absl/types/span.h"
#include "engine/contenders/attempt.h"
#include "engine/contenders/contender.h"

namespace ninefold {

// The replies are not yet marked. A command that cannot be run shows as a crash.
absl::StatusOr<Attempt> RunProgram(const Contender& program, absl::Span<const Case> cases,
                                   const Request& request);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CONTENDERS_PROGRAM_H_
