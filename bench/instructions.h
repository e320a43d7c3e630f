// Counts the instructions that solvers execute on a fixed set of grids. Unlike a time, that count
// does not depend on what else the machine is doing.
#ifndef NINEFOLD_BENCH_INSTRUCTIONS_H_
#define NINEFOLD_BENCH_INSTRUCTIONS_H_

#include "absl/status/status.h"
#include "bench/results.h"
#include "bench/workload.h"

namespace ninefold::bench {

// For the solvers that the settings name, from the CPU's counters or else under Valgrind. A solver
// that cannot be counted gets the reason instead.
absl::Status CountInstructions(const Workload& workload, CorpusResult& corpus, Results& results);

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_INSTRUCTIONS_H_
