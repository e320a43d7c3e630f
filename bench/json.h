// Results as Google Benchmark's JSON, and the part of that file which a later run needs.
#ifndef NINEFOLD_BENCH_JSON_H_
#define NINEFOLD_BENCH_JSON_H_

#include <string>

#include "absl/status/statusor.h"
#include "bench/baseline.h"
#include "bench/results.h"

namespace ninefold::bench {

std::string ToJson(const Results& results);

// Reads what ToJson wrote, in this release or an earlier one.
absl::StatusOr<Baseline> ReadBaseline(const std::string& path);

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_JSON_H_
