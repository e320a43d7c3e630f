#include "bench/start_up.h"

#include <algorithm>
#include <cmath>

#include "bench/statistics.h"
#include "engine/core/errors.h"

namespace ninefold::bench {

absl::Status StartUp::Measure(Runner& runner, const Contender& program, double timeout, int runs) {
  const Request request = {.timeout = timeout, .purpose = Request::Purpose::kTime};
  for (; runs > 0; --runs) {
    NINEFOLD_ASSIGN_OR_RETURN(const Attempt attempt,
                              runner.Solve(program, {SimplestCase(program.geometry)}, request));
    if (attempt.fault) break;
    runs_.push_back(attempt.usage);
  }
  return absl::OkStatus();
}

Usage StartUp::Median() const {
  if (runs_.empty()) return {};
  const auto median = [&](double Usage::*part) {
    std::vector<double> values;
    for (const Usage& run : runs_) values.push_back(run.*part);
    return Percentile(values, 50);
  };
  return {median(&Usage::seconds), median(&Usage::cpu_seconds), median(&Usage::instructions),
          median(&Usage::branch_misses)};
}

// The growth is limited, because a run that was too short tells little.
std::size_t CopiesToOutlast(double start_up, std::size_t copies, double seconds) {
  constexpr double kMostGrowth = 32;
  constexpr double kMostCopies = 32768;
  const double growth = kStartUpsToOutlast * start_up / std::max(seconds, 1e-9);
  if (growth < 1.5) return copies;
  return std::min(std::ceil(copies * std::min(growth, kMostGrowth)), kMostCopies);
}

Usage WithoutStartUp(const Usage& usage, const Usage& start_up, std::size_t runs) {
  const auto net = [&](double Usage::*part) {
    return std::max(usage.*part - runs * start_up.*part, usage.*part / 10);
  };
  Usage left = {net(&Usage::seconds), net(&Usage::cpu_seconds), net(&Usage::instructions),
                net(&Usage::branch_misses)};
  // An interruption of the start-up run must not make this one look short.
  if (usage.cpu_seconds <= usage.seconds) left.seconds = std::max(left.seconds, left.cpu_seconds);
  return left;
}

}  // namespace ninefold::bench
