// A request as the process that holds the solver sees it. Every kind of solver but a program is
// timed here, so a time holds no message and no copy, and all are read from the same clock.
#ifndef NINEFOLD_ENGINE_HARNESS_WORK_H_
#define NINEFOLD_ENGINE_HARNESS_WORK_H_

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "absl/types/span.h"
#include "engine/core/stopwatch.h"
#include "engine/harness/attempt.h"

namespace ninefold {

struct Work {
  // What may be read by another process.
  struct Tally {
    std::size_t finished = 0;  // puzzles; while this changes, the solver has not hung
    Usage usage = {};
    std::size_t peak_bytes = 0;
  };

  static std::size_t CallsFor(std::size_t puzzles, const Request& request) {
    return puzzles == 0 ? 0 : (puzzles - 1) / request.CallSize(puzzles) + 1;
  }

  void SetFinished(std::size_t count) const {
    std::atomic_ref(tally.finished).store(count, std::memory_order_relaxed);
  }

  // Calls `solve` with that part of the pencil marks, or else of the grids.
  template <class Solve>
  auto WithPuzzles(std::size_t first, std::size_t count, Solve solve) const {
    return marks.empty() ? solve(puzzles.subspan(first, count))
                         : solve(marks.subspan(first, count));
  }

  // `solve(first, count)` hands those puzzles to the solver, and returns its guesses.
  template <class Solve>
  void TimeCalls(Solve solve) const {
    const std::size_t size = request.CallSize(puzzles.size());
    std::optional<MemoryGauge> gauge;
    if (request.purpose == Request::Purpose::kMemory) gauge.emplace();
    const Meter meter(request.purpose == Request::Purpose::kTime);
    for (std::size_t i = 0; i < calls.size(); ++i) {
      const std::size_t count = std::min(size, puzzles.size() - i * size);
      const double cpu_before = request.by_cpu_time ? CpuSeconds() : 0;
      const Stopwatch stopwatch;
      const std::uint64_t guesses = solve(i * size, count);
      const double seconds = stopwatch.Seconds();
      calls[i] = {request.by_cpu_time ? std::min(seconds, CpuSeconds() - cpu_before) : seconds,
                  guesses};
      SetFinished(i * size + count);
    }
    tally.usage = meter.Read();
    tally.usage.seconds = 0;
    for (const Call& call : calls) tally.usage.seconds += call.seconds;
    if (gauge) tally.peak_bytes = gauge->PeakBytes();
  }

  GridSpan puzzles;                    // on the heap and of the exact size, for a sanitizer's sake
  absl::Span<const Candidates> marks;  // if not empty, these are the puzzles
  Request request;

  absl::Span<Reply> replies;
  absl::Span<Call> calls;
  Tally& tally;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_HARNESS_WORK_H_
