// Runs the engine without the GIL, and stops it on Ctrl-C. Python only runs a signal's handler when
// its main thread asks, so the caller keeps asking while another thread does the work.
#ifndef NINEFOLD_TOOLS_PYTHON_INTERRUPTIBLE_H_
#define NINEFOLD_TOOLS_PYTHON_INTERRUPTIBLE_H_

#include <functional>

#include "absl/status/status.h"
#include "engine/api/driver.h"

namespace ninefold {

// `work` must not touch Python's objects. Throws what the signal's handler raised, or else the
// work's error. A fork waits until no such work is running.
void RunInterruptibly(int threads, const std::function<absl::Status(const driver::Control&)>& work);

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_PYTHON_INTERRUPTIBLE_H_
