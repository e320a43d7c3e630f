// Runs the engine without the GIL, and stops it on Ctrl-C. Python only runs a signal's handler when
// its main thread asks, so the caller keeps asking while another thread does the work.
#ifndef NINEFOLD_TOOLS_PYTHON_INTERRUPTIBLE_H_
#define NINEFOLD_TOOLS_PYTHON_INTERRUPTIBLE_H_

#include <atomic>
#include <cstddef>
#include <functional>

#include "absl/status/status.h"

namespace ninefold {

using Interrupted = std::atomic<bool>;

// `work` runs in an arena of that many threads (0 for every core), and should return soon after its
// argument turns true. Throws what the signal's handler raised, or else the work's error.
void RunInterruptibly(int threads, const std::function<absl::Status(const Interrupted&)>& work);

// Runs `work` on stretches of [0, size) that are short enough for an interruption to be prompt.
// Each thread calls `make_work` once, so the work can keep a solver.
using StretchWork = std::function<void(std::size_t begin, std::size_t length)>;
void ForStretches(std::size_t size, int threads, const std::function<StretchWork()>& make_work);

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_PYTHON_INTERRUPTIBLE_H_
