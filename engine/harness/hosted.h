// Runs a plugin, or our variants, in a process of its own. A crash or a hang is then only a Fault,
// and not even a library's constructors run in ninefold.
#ifndef NINEFOLD_ENGINE_HARNESS_HOSTED_H_
#define NINEFOLD_ENGINE_HARNESS_HOSTED_H_

#include <string>

#include "absl/status/statusor.h"
#include "absl/types/span.h"
#include "engine/harness/attempt.h"
#include "engine/harness/contender.h"
#include "engine/process/host.h"

namespace ninefold {

class Hosted {
 public:
  // One that is made for a variant serves them all.
  explicit Hosted(const Contender& contender);

  // Starts the process and loads the library. Returns the name that it gives itself, if any.
  absl::StatusOr<std::string> Start(const Contender& contender);

  // The replies are not yet graded.
  absl::StatusOr<Attempt> Solve(const Contender& contender, absl::Span<const Case> cases,
                                const Request& request);

  // The other end of a contender with a launcher, which `ninefold bench --host` runs.
  static void Serve(const Contender& contender);

 private:
  Host host_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_HARNESS_HOSTED_H_
