// Puts cases to a solver of any kind, and grades its answers. So no time or count comes without a
// check. The processes that it starts end when it does.
#ifndef NINEFOLD_ENGINE_HARNESS_RUNNER_H_
#define NINEFOLD_ENGINE_HARNESS_RUNNER_H_

#include <map>
#include <memory>

#include "absl/status/statusor.h"
#include "absl/types/span.h"
#include "engine/harness/built_in.h"
#include "engine/harness/hosted.h"

namespace ninefold {

// For one thread at a time. It knows a contender by its address.
class Runner {
 public:
  // In another process, a variant's crash or hang is a Fault, as an outside solver's always is. In
  // this one, it may use threads.
  enum class Variants { kInAnotherProcess, kInThisProcess };

  explicit Runner(Variants variants = Variants::kInAnotherProcess) : variants_(variants) {}
  virtual ~Runner() = default;

  // Starts its process now rather than at the first call, as is safest before other threads are
  // busy.
  absl::Status Start(const Contender& contender);

  // The next call meets it as if for the first time.
  void Forget(const Contender& contender);

  // An error is a failure of this machine or a request to stop, never the solver's doing. It may be
  // called again after a fault. `cases` are decided, and there is at least one.
  absl::StatusOr<Attempt> Solve(const Contender& contender, absl::Span<const Case> cases,
                                const Request& request);

  // Computes for a few milliseconds. Wall time beyond the CPU time went to other work.
  virtual Usage SampleLoad();

 private:
  // Without the grades. A test may put its own solvers and clock here.
  virtual absl::StatusOr<Attempt> Ask(const Contender& contender, absl::Span<const Case> cases,
                                      const Request& request);

  bool IsHosted(const Contender& contender) const;

  Variants variants_;
  BuiltIns built_ins_;
  std::map<const Contender*, std::unique_ptr<Hosted>> hosts_;  // the variants share that of null
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_HARNESS_RUNNER_H_
