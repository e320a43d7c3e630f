// Compares a run with an earlier one. Only speed-ups over `reference` are judged, so a machine that
// is slower at everything is no regression.
#ifndef NINEFOLD_BENCH_BASELINE_H_
#define NINEFOLD_BENCH_BASELINE_H_

#include <string>
#include <vector>

#include "absl/status/status.h"
#include "bench/results.h"

namespace ninefold::bench {

// What is kept of the earlier run.
struct Baseline {
  struct Entry {
    std::string corpus;
    std::string checksum;
    std::string solver;
    std::vector<double> speed_ups;  // for each repetition
    double puzzles_per_second;
  };

  Settings settings;  // those that decide which grids are timed
  std::string isa;
  std::string cpu;
  std::string compiler;
  std::vector<Entry> entries = {};
};

struct Change {
  std::string corpus;
  std::string solver;
  Estimate time;  // 1.2 if the solver now takes 20% longer, as a share of `reference`'s time
  bool regressed;
};

struct Comparison {
  std::vector<Change> changes;
  std::vector<std::string> notes;  // what differs between the runs, and what could not be judged

  // Comparing nothing is no pass.
  bool Passed() const;
};

// Whether a run with these settings does the job that the baseline did, and often enough to judge.
absl::Status CheckComparable(const Baseline& baseline, const Settings& settings);

// A solver has regressed if its time grew by more than `threshold` (0.1 for 10%), and the whole 95%
// interval of that growth lies above zero.
Comparison Compare(const Baseline& baseline, const Results& results, double threshold);

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_BASELINE_H_
