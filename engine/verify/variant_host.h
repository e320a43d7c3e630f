// Runs the built-in variants in another process, so that a crash or a hang in one of them is
// reported and shrunk like any other fault.
#ifndef NINEFOLD_ENGINE_VERIFY_VARIANT_HOST_H_
#define NINEFOLD_ENGINE_VERIFY_VARIANT_HOST_H_

#include "engine/external/host.h"
#include "engine/verify/subject.h"

namespace ninefold::verify {

class VariantHost {
 public:
  VariantHost();

  absl::Status Start() { return host_.Start(); }

  // A solver object lasts from call to call, as in a real run.
  absl::StatusOr<Attempt> Solve(const Subject& subject, const Probe& probe,
                                absl::Span<const Grid> puzzles, double timeout);

 private:
  Host host_;
};

}  // namespace ninefold::verify

#endif  // NINEFOLD_ENGINE_VERIFY_VARIANT_HOST_H_
