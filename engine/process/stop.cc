#include "engine/process/stop.h"

#include <atomic>
#include <csignal>

#include "engine/core/stopwatch.h"

namespace ninefold {
namespace {

std::atomic<int> stop_signal = 0;
Stopwatch since_stop_signal;

// `timeout` sends its signal twice in a row.
void OnStopSignal(int number) {
  if (stop_signal == 0) {
    since_stop_signal = {};
    stop_signal = number;
  } else if (since_stop_signal.Seconds() > 1) {
    std::signal(number, SIG_DFL);
    std::raise(number);
  }
}

}  // namespace

void CatchStopSignals() {
  for (const int number : {SIGINT, SIGTERM}) {
    if (std::signal(number, OnStopSignal) == SIG_IGN) std::signal(number, SIG_IGN);
  }
}

int StopSignal() { return stop_signal; }

absl::Status CheckForStop() {
  return stop_signal == 0 ? absl::OkStatus() : absl::CancelledError("stopped by a signal");
}

}  // namespace ninefold
