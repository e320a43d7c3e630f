// Runs the benchmark: it plans the trials, then times each of them once in every repetition.
#ifndef NINEFOLD_BENCH_MEASURE_H_
#define NINEFOLD_BENCH_MEASURE_H_

#include <cstdint>
#include <functional>
#include <vector>

#include "absl/status/statusor.h"
#include "bench/entrant.h"
#include "bench/results.h"

namespace ninefold::bench {

using Progress = std::function<void(std::uint64_t puzzles, double fraction)>;

// `entrants` starts with `reference`. A solver's fault is part of the results, not an error.
absl::StatusOr<Results> Measure(const Entrants& entrants, const std::vector<PuzzleSet>& corpora,
                                const Settings& settings, const Progress& progress = {});

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_MEASURE_H_
