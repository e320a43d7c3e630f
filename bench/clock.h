// Chooses between wall time and CPU time, once the load on the machine is known.
#ifndef NINEFOLD_BENCH_CLOCK_H_
#define NINEFOLD_BENCH_CLOCK_H_

#include <vector>

#include "bench/results.h"

namespace ninefold::bench {

// Sets `results.load`, and the clock of every series. `samples` come from Runner::SampleLoad.
//
// A busy machine is timed by CPU time. That would flatter a solver that sleeps or leaves its work
// to a server, and be unfair to one that uses several cores, so either keeps the run on wall time.
void ChooseClock(const std::vector<Usage>& samples, Results& results);

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_CLOCK_H_
