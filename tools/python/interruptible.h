// Runs the engine without the GIL, and stops it on Ctrl-C, at a fork and at exit. Python only runs
// a signal's handler when its main thread asks, so the caller keeps asking while another thread
// works.
#ifndef NINEFOLD_TOOLS_PYTHON_INTERRUPTIBLE_H_
#define NINEFOLD_TOOLS_PYTHON_INTERRUPTIBLE_H_

#include <cstddef>
#include <functional>

#include "absl/status/status.h"
#include "engine/api/driver.h"

namespace ninefold {

// `work` must not touch Python's objects. If another thread forks, it is stopped and then called
// again, so it should go on from where it was. One call of ForStretches does that by itself.
// Throws what the signal's handler raised, or else the work's error.
void RunInterruptibly(int threads, const std::function<absl::Status(const driver::Control&)>& work);

// For each turn of a long loop that holds the GIL. Throws what a signal's handler raised.
void HeedSignals(std::size_t turn);

// Throws the error as ValueError, or as RuntimeError if a limit was reached.
void RaiseIfError(const absl::Status& status);

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_PYTHON_INTERRUPTIBLE_H_
