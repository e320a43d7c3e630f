// Results as Google Benchmark's JSON. saved_run.h reads it again.
#ifndef NINEFOLD_BENCH_JSON_H_
#define NINEFOLD_BENCH_JSON_H_

#include <string>

#include "bench/results.h"

namespace ninefold::bench {

std::string ToJson(const Results& results);

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_JSON_H_
