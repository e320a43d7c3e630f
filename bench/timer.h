// Has Google Benchmark time one piece of work. Its own repetitions would run the same puzzles
// again, and its own interleaving takes no seed and does not keep pairs of timings together.
#ifndef NINEFOLD_BENCH_TIMER_H_
#define NINEFOLD_BENCH_TIMER_H_

#include <functional>

#include "absl/status/statusor.h"

namespace ninefold::bench {

struct Timing {
  double seconds;
  double cpu_seconds;  // of all threads
};

// Uses Google Benchmark's one registry, so it is for one thread, and not for use in a benchmark.
absl::StatusOr<Timing> TimeOnce(const std::function<void()>& work);

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_TIMER_H_
