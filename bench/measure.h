// Runs the benchmark: it plans the trials, then times each of them once in every repetition.
#ifndef NINEFOLD_BENCH_MEASURE_H_
#define NINEFOLD_BENCH_MEASURE_H_

#include <cstdint>
#include <functional>
#include <vector>

#include "absl/status/statusor.h"
#include "bench/baseline.h"
#include "bench/results.h"
#include "bench/workload.h"
#include "engine/harness/runner.h"

namespace ninefold::bench {

using Progress = std::function<void(std::uint64_t puzzles, double fraction)>;

// A solver's fault is part of the results, not an error. So is a request to stop, once there are
// two repetitions. `runner` serves this one call.
absl::StatusOr<Results> Measure(Runner& runner, const std::vector<Contender>& solvers,
                                const std::vector<PuzzleSet>& corpora, const Settings& settings,
                                const Progress& progress = {});

// Times just those solvers on just those corpora once more, on the grids of `first`.
absl::StatusOr<SavedRun> MeasureAgain(const Results& first, const std::vector<PuzzleSet>& corpora,
                                      const std::vector<Change>& wanted,
                                      const Progress& progress = {});

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_MEASURE_H_
