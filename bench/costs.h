// What each puzzle costs one solver.
#ifndef NINEFOLD_BENCH_COSTS_H_
#define NINEFOLD_BENCH_COSTS_H_

#include <cstddef>
#include <functional>
#include <vector>

#include "bench/timer.h"

namespace ninefold::bench {

// How many of a solver's slowest puzzles on a corpus the report names.
inline constexpr std::size_t kSlowestNamed = 3;

// Times puzzles of the sample one by one, and keeps the least of three times. Returns the slowest
// first, of those that it got to before a fault or a stop. `on_batch` is called now and then.
//
// A program gets each puzzle many times in one run, so that its start-up cannot swamp the puzzle.
// That is dear, so only its slowest puzzles are timed three times.
std::vector<PuzzleCost> MeasureCosts(Timer& timer, const Results& results, std::size_t solver,
                                     const Workload& workload, Details& details,
                                     const std::function<void()>& on_batch);

// Rates the puzzles that the settings ask for, on every core.
void RateCosts(const Settings& settings, CorpusResult& corpus);

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_COSTS_H_
