// Lays results out for people.
#ifndef NINEFOLD_BENCH_REPORT_H_
#define NINEFOLD_BENCH_REPORT_H_

#include "bench/baseline.h"
#include "bench/document.h"
#include "bench/results.h"

namespace ninefold::bench {

Document Report(const Results& results);
Section Report(const Comparison& comparison);

// The main plot: every solver's puzzles a second on every corpus.
Plot ThroughputPlot(const Results& results);

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_REPORT_H_
