#include "bench/start_up.h"

#include <algorithm>
#include <array>

#include "engine/core/errors.h"

namespace ninefold::bench {

absl::StatusOr<Usage> MeasureStartUp(Runner& runner, const Contender& program, double timeout) {
  const Request request = {.timeout = timeout, .purpose = Request::Purpose::kTime};
  std::array<Usage, 5> runs;
  for (Usage& run : runs) {
    NINEFOLD_ASSIGN_OR_RETURN(const Attempt attempt,
                              runner.Solve(program, {SimplestCase()}, request));
    if (attempt.fault) return Usage();
    run = attempt.usage;
  }
  std::sort(runs.begin(), runs.end(),
            [](const Usage& a, const Usage& b) { return a.seconds < b.seconds; });
  return runs[runs.size() / 2];
}

Usage WithoutStartUp(const Usage& usage, const Usage& start_up, std::size_t runs) {
  const auto net = [&](double Usage::*part) {
    return std::max(usage.*part - runs * start_up.*part, usage.*part / 10);
  };
  return {net(&Usage::seconds), net(&Usage::cpu_seconds), net(&Usage::instructions),
          net(&Usage::branch_misses)};
}

}  // namespace ninefold::bench
