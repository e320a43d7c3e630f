// What it costs to start a program, apart from its puzzles.
#ifndef NINEFOLD_BENCH_START_UP_H_
#define NINEFOLD_BENCH_START_UP_H_

#include <cstddef>
#include <vector>

#include "engine/harness/runner.h"

namespace ninefold::bench {

// A run is made long enough that its puzzles take this many times as long as its start-up.
inline constexpr double kStartUpsToOutlast = 3;

// Runs of a program on a grid with one blank.
class StartUp {
 public:
  // Adds that many runs. A fault is left for real runs to show.
  absl::Status Measure(Runner& runner, const Contender& program, double timeout, int runs);

  Usage Latest() const { return runs_.empty() ? Usage() : runs_.back(); }
  Usage Median() const;

 private:
  std::vector<Usage> runs_;
};

// How many copies of a puzzle the next run needs, if `copies` of it took `seconds` beyond the
// start-up. That is `copies` again if they were enough.
std::size_t CopiesToOutlast(double start_up, std::size_t copies, double seconds);

// Start-up varies, so what little is left of a very short run cannot be trusted. At most nine
// tenths are taken off.
Usage WithoutStartUp(const Usage& usage, const Usage& start_up, std::size_t runs);

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_START_UP_H_
