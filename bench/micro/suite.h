// What the files of the plain Google Benchmark executable share.
#ifndef NINEFOLD_BENCH_MICRO_SUITE_H_
#define NINEFOLD_BENCH_MICRO_SUITE_H_

#include <string>

#include "bench/workload.h"
#include "benchmark/benchmark.h"

namespace ninefold::bench {

// Reports a wrong result in place of a time, and makes the program exit with 1.
void Fail(benchmark::State& state, const std::string& why);

// Adds solve/CORPUS/VARIANT for every variant.
void RegisterVariants(PuzzleSet corpus);

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_MICRO_SUITE_H_
