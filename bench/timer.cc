#include "bench/timer.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "engine/harness/blame.h"
#include "engine/harness/grading.h"

namespace ninefold::bench {

Timer::Timer(Runner& runner, Results& results)
    : runner_(runner), results_(results), start_ups_(results.solvers.size()) {
  const CorePin pin(core_);  // a plugin's process starts here, and stays on that core
  for (std::size_t solver = 0; solver < results_.solvers.size(); ++solver) {
    status_.Update(runner_.Start(results_.solvers[solver].contender));
    MeasureStartUp(solver, /*runs=*/5);
  }
}

void Timer::MeasureStartUp(std::size_t solver, int runs) {
  SolverResult& result = results_.solvers[solver];
  if (!result.contender.IsProgram() || result.failure) return;
  status_.Update(
      start_ups_[solver].Measure(runner_, result.contender, results_.settings.timeout, runs));
  result.start_up = start_ups_[solver].Median();
}

Usage Timer::SampleLoad() {
  const CorePin pin(core_);
  return runner_.SampleLoad();
}

std::optional<Timing> Timer::Time(const Trial& trial, const std::vector<Case>& cases,
                                  const Workload& workload, Details& details, Purpose purpose) {
  SolverResult& solver = results_.solvers[trial.solver];
  const CorePin pin(trial.threads > 1 ? -1 : core_);
  Usage start_up = solver.start_up.value_or(Usage());
  if (purpose == Purpose::kRepetition && trial.call == trial.puzzles) {
    MeasureStartUp(trial.solver, /*runs=*/1);
    start_up = start_ups_[trial.solver].Latest();
  }
  Request request = RequestFor(trial, cases[0]);
  request.by_cpu_time = purpose == Purpose::kCosts && results_.load.ByCpuTime();
  std::vector<Case> fewer;
  while (status_.ok() && !solver.failure && !details.abandoned) {
    absl::Span<const Case> asked = cases;
    if (!details.timeouts.empty()) {
      fewer = cases;
      std::erase_if(fewer, [&](const Case& item) { return details.timeouts.contains(item.place); });
      asked = fewer;
    }
    const absl::StatusOr<Attempt> attempt =
        asked.empty() ? Attempt() : SolveAndBlame(runner_, solver.contender, asked, request);
    status_ = attempt.status();
    if (!status_.ok()) break;
    puzzles_ += asked.size();
    if (!attempt->fault) return TimingOf(trial, *attempt, start_up, cases, details);

    const Fault& fault = *attempt->fault;
    const std::size_t place =
        asked[std::min(fault.puzzle.value_or(fault.answered), asked.size() - 1)].place;
    const std::string what =
        absl::StrCat(Describe(fault, asked), " (",
                     !fault.puzzle ? "on " + workload.corpus().name
                                   : (results_.settings.as_given ? "" : "a transform of ") +
                                         workload.corpus().Origin(place),
                     ")");
    if (IsOnlySlow(solver.contender, fault)) {
      details.timeouts[place] = what;
      const std::size_t most = results_.settings.every_puzzle ? SIZE_MAX : kMostTimeouts;
      details.abandoned = details.timeouts.size() >= std::min(most, workload.size());
    } else {
      solver.failure = what;
      solver.log = fault.log;
    }
  }
  return std::nullopt;
}

std::size_t Timer::PeakBytes(std::size_t solver, const std::vector<Case>& cases) {
  const CorePin pin(core_);
  Restart(solver);
  Request request = RequestFor({solver, cases.size(), cases.size(), cases.size()}, cases[0]);
  request.purpose = Request::Purpose::kMemory;
  const absl::StatusOr<Attempt> attempt =
      runner_.Solve(results_.solvers[solver].contender, cases, request);
  status_.Update(attempt.status());
  return attempt.ok() && !FirstFault(cases, *attempt) ? attempt->peak_bytes : 0;
}

Request Timer::RequestFor(const Trial& trial, const Case& first) const {
  return {.question = QuestionFor(results_.solvers[trial.solver].contender.variant,
                                  results_.settings, first),
          .call_size = trial.call,
          .threads = trial.threads,
          .timeout = results_.settings.timeout,
          .purpose = Request::Purpose::kTime};
}

// One that cannot even fill in one blank would only time out on every puzzle in turn.
bool Timer::IsOnlySlow(const Contender& contender, const Fault& fault) {
  if (fault.kind != Fault::Kind::kHang) return false;
  const absl::StatusOr<Attempt> attempt =
      runner_.Solve(contender, {SimplestCase(contender.geometry)},
                    {.question = {.limit = 1}, .timeout = results_.settings.timeout});
  status_.Update(attempt.status());
  return !attempt.ok() || !attempt->fault;
}

Timing Timer::TimingOf(const Trial& trial, const Attempt& attempt, const Usage& start_up,
                       const std::vector<Case>& cases, const Details& details) const {
  using End = LoneTiming::End;
  const double timeout = results_.settings.timeout;
  const std::size_t timed_out = cases.size() - attempt.replies.size();
  Timing timing = {WithoutStartUp(attempt.usage, start_up, attempt.calls.size()), attempt.Guesses(),
                   attempt.grades.gave_up + timed_out, timed_out};
  if (attempt.replies.empty()) timing.usage = {timeout, timeout};  // all that is known of them
  if (attempt.usage.seconds > 0) {
    timing.cores_used = attempt.usage.cpu_seconds / attempt.usage.seconds;
  }
  if (trial.call != 1) return timing;
  std::size_t next = 0;
  for (const Case& item : cases) {
    if (details.timeouts.contains(item.place)) {
      timing.each.push_back({timeout, 0, End::kTimedOut});
      continue;
    }
    const bool gave_up = attempt.replies[next].kind == Reply::Kind::kGaveUp;
    const Call& call = attempt.calls[next++];
    timing.each.push_back({call.seconds, call.guesses, gave_up ? End::kGaveUp : End::kAnswered});
  }
  return timing;
}

}  // namespace ninefold::bench
