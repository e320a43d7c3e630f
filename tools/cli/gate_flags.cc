#include "tools/cli/gate_flags.h"

#include <algorithm>

namespace ninefold {

void GateFlags::Declare(Options& options) {
  options.push_back({"--baseline", "FILE", &baseline_,
                     "Exit 1 on a slowdown against this earlier --json, whose settings become the "
                     "defaults"});
  options.push_back({"--threshold", "PERCENT", &threshold_,
                     "Exit 1 if a solver is worse by more than this, against --baseline or else "
                     "against the first of several solvers; default: 10"});
  options.push_back({.names = "--gate",
                     .value = "WHAT[,...]",
                     .target = &metrics_,
                     .help = "What --threshold applies to; default: time",
                     .choices = {bench::kMetricNames.begin(), bench::kMetricNames.end()},
                     .comma_separated = true});
  options.push_back({"--strict", "", &strict_, "Exit 1, and not 3, if the gate is inconclusive"});
}

std::optional<bench::Gate> GateFlags::Resolve() const {
  if (baseline_.empty() && !threshold_ && metrics_.empty() && !strict_) return std::nullopt;
  bench::Gate gate;
  if (threshold_) gate.threshold = *threshold_ / 100;
  if (!metrics_.empty()) gate.metrics.clear();
  for (const std::string& name : metrics_) {
    const auto& names = bench::kMetricNames;
    gate.metrics.insert(
        static_cast<bench::Metric>(std::find(names.begin(), names.end(), name) - names.begin()));
  }
  return gate;
}

Outcome GateFlags::OutcomeOf(bench::Judgement judgement) const {
  if (judgement == bench::Judgement::kPassed) return Outcome::kPassed;
  return judgement == bench::Judgement::kFailed || strict_ ? Outcome::kFailed
                                                           : Outcome::kInconclusive;
}

}  // namespace ninefold
