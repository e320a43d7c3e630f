#include "bench/probe.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "engine/harness/blame.h"
#include "engine/harness/grading.h"

namespace ninefold::bench {
namespace {

// `unit` is added for the logarithm's sake, as a puzzle may need no guess.
double Typical(std::vector<double> values, double unit) {
  std::sort(values.begin(), values.end());
  const std::size_t cut = values.size() / 4;
  double logarithms = 0;
  for (std::size_t i = cut; i < values.size() - cut; ++i) {
    logarithms += std::log1p(values[i] / unit);
  }
  return unit * std::expm1(logarithms / (values.size() - 2 * cut));
}

}  // namespace

Probe::Probe(Runner& runner, const Contender& solver, const Settings& settings)
    : runner_(runner),
      solver_(solver),
      settings_(settings),
      random_(settings.seed, 1),
      request_{.question = {.limit = settings.any ? 1U : 2U},
               .call_size = 1,
               .timeout = settings.timeout,
               .by_cpu_time = true} {
  // One that hangs on every puzzle has no slowest.
  if (Measure(SimplestCase(), 1).value_or(TypicalCost()).timed_out) {
    fault_ = {Fault::Kind::kHang, "hang: no answer for a grid with one blank"};
  }
  if (!solver.IsProgram() || fault_) return;
  StartUp start_up;
  status_.Update(start_up.Measure(runner, solver, settings.timeout, /*runs=*/9));
  start_up_ = start_up.Median().SecondsOnCore();
}

// A program gets enough transforms at once to outlast its start-up. The first try has as many as
// would do for a puzzle like the last one.
std::optional<TypicalCost> Probe::Measure(const Case& item, std::size_t calls) {
  std::size_t copies = 1;
  const auto grow = [&] {
    const std::size_t enough = CopiesToOutlast(start_up_, copies, copies * last_seconds_);
    return std::exchange(copies, enough) < enough;
  };
  while (grow()) continue;
  for (;;) {
    std::optional<TypicalCost> cost = MeasureCopies(item, calls, copies);
    if (!cost || cost->timed_out || !grow()) return cost;
  }
}

std::optional<TypicalCost> Probe::MeasureCopies(const Case& item, std::size_t calls,
                                                std::size_t copies) {
  if (fault_ || !status_.ok()) return std::nullopt;
  request_.call_size = copies;
  std::vector<Case> cases(calls * copies, item);
  for (Case& each : cases) {
    if (!settings_.as_given) each = RandomlyTransformed(item, random_);
  }
  const absl::StatusOr<Attempt> attempt = SolveAndBlame(runner_, solver_, cases, request_);
  status_ = attempt.status();
  if (!status_.ok()) return std::nullopt;
  if (const std::optional<Fault>& fault = attempt->fault) {
    if (fault->kind == Fault::Kind::kHang && fault->puzzle) {
      return TypicalCost{cases[*fault->puzzle].puzzle.classic(), settings_.timeout, 0, true};
    }
    fault_ = {.kind = fault->kind, .detail = Describe(*fault, cases), .log = fault->log};
    return std::nullopt;
  }
  std::vector<double> seconds;
  std::vector<double> guesses;
  for (const Call& call : attempt->calls) {
    seconds.push_back(WithoutStartUp({call.seconds}, {start_up_}, 1).seconds / copies);
    guesses.push_back(static_cast<double>(call.guesses) / copies);
  }
  const std::size_t longest = std::max_element(seconds.begin(), seconds.end()) - seconds.begin();
  last_seconds_ = std::max(Typical(seconds, 1e-9), 1e-9);
  return TypicalCost{cases[longest * copies].puzzle.classic(), last_seconds_, Typical(guesses, 1)};
}

}  // namespace ninefold::bench
