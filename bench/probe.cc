#include "bench/probe.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "bench/start_up.h"
#include "engine/contenders/blame.h"
#include "engine/contenders/marking.h"

namespace ninefold::bench {
namespace {

// `unit` is added for the logarithm's sake, as a puzzle may need no guess.
double Typical(std::vector<double> values, double unit) {
  std::sort(values.begin(), values.end());
  const std::size_t cut = values.size() / 4;
  double logarithms = 0;
  for (std::size_t i = cut; i < values.size() - cut; ++i)
    logarithms += std::log1p(values[i] / unit);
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
               .timeout = settings.timeout} {
  // One that hangs on every puzzle has no slowest.
  if (Measure(SimplestCase(), 1).value_or(TypicalCost()).timed_out) {
    fault_ = {Fault::Kind::kHang, "hang: no answer for a grid with one blank"};
  }
  if (!solver.IsProgram() || fault_) return;
  const absl::StatusOr<Usage> start_up = MeasureStartUp(runner, solver, settings.timeout);
  status_.Update(start_up.status());
  start_up_ = start_up.value_or(Usage()).seconds;
}

std::optional<TypicalCost> Probe::Measure(const Case& item, std::size_t calls) {
  constexpr double kMostTransforms = 4096;
  if (fault_ || !status_.ok()) return std::nullopt;
  // A program gets enough transforms at once to outlast its start-up.
  const std::size_t size = request_.call_size =
      std::clamp(2 * start_up_ / last_seconds_, 1.0, kMostTransforms);
  std::vector<Case> cases(calls * size, item);
  for (Case& each : cases) {
    if (!settings_.as_given) each = Transformed(item, RandomTransform(random_));
  }
  const absl::StatusOr<Attempt> attempt = SolveAndBlame(runner_, solver_, cases, request_);
  status_ = attempt.status();
  if (!status_.ok()) return std::nullopt;
  if (const std::optional<Fault>& fault = attempt->fault) {
    if (fault->kind == Fault::Kind::kHang && fault->puzzle) {
      return TypicalCost{cases[*fault->puzzle].puzzle, settings_.timeout, 0, true};
    }
    fault_ = {.kind = fault->kind, .detail = Describe(*fault, cases), .log = fault->log};
    return std::nullopt;
  }
  std::vector<double> seconds;
  std::vector<double> guesses;
  for (const Call& call : attempt->calls) {
    seconds.push_back(WithoutStartUp({call.seconds}, {start_up_}, 1).seconds / size);
    guesses.push_back(static_cast<double>(call.guesses) / size);
  }
  const std::size_t longest = std::max_element(seconds.begin(), seconds.end()) - seconds.begin();
  last_seconds_ = std::max(Typical(seconds, 1e-9), 1e-9);
  return TypicalCost{cases[longest * size].puzzle, last_seconds_, Typical(guesses, 1)};
}

}  // namespace ninefold::bench
