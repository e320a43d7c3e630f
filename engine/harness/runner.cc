#include "engine/harness/runner.h"

#include <vector>

#include "engine/core/errors.h"
#include "engine/harness/grading.h"
#include "engine/harness/program.h"
#include "engine/process/stop.h"

namespace ninefold {
namespace {

const Contender* HostKey(const Contender& contender) {
  return contender.variant != nullptr ? nullptr : &contender;
}

}  // namespace

bool Runner::IsHosted(const Contender& contender) const {
  if (contender.variant != nullptr) return variants_ == Variants::kInAnotherProcess;
  return !contender.IsProgram();
}

absl::Status Runner::Start(const Contender& contender) {
  if (!IsHosted(contender) || hosts_.contains(HostKey(contender))) return absl::OkStatus();
  auto hosted = std::make_unique<Hosted>(contender);
  NINEFOLD_RETURN_IF_ERROR(hosted->Start(contender).status());
  hosts_[HostKey(contender)] = std::move(hosted);
  return absl::OkStatus();
}

void Runner::Forget(const Contender& contender) { hosts_.erase(HostKey(contender)); }

absl::StatusOr<Attempt> Runner::Solve(const Contender& contender, absl::Span<const Case> cases,
                                      const Request& request) {
  NINEFOLD_RETURN_IF_ERROR(CheckForStop());
  NINEFOLD_ASSIGN_OR_RETURN(Attempt attempt, Ask(contender, cases, request));
  if (!attempt.fault) {
    attempt.grades = Grade(contender, cases, request, attempt.replies);
    return attempt;
  }
  Forget(contender);
  return attempt;
}

Usage Runner::SampleLoad() {
  constexpr double kSeconds = 0.008;  // a few of the scheduler's time slices
  const Meter meter(/*counts_events=*/false);
  while (meter.Read().cpu_seconds < kSeconds) continue;
  return meter.Read();
}

absl::StatusOr<Attempt> Runner::Ask(const Contender& contender, absl::Span<const Case> cases,
                                    const Request& request) {
  if (contender.IsProgram()) return RunProgram(contender, cases, request);
  if (IsHosted(contender)) {
    NINEFOLD_RETURN_IF_ERROR(Start(contender));
    return hosts_.at(HostKey(contender))->Solve(contender, cases, request);
  }
  Attempt attempt;
  attempt.replies.resize(cases.size());
  attempt.calls.resize(Work::CallsFor(cases.size(), request));
  const GridList puzzles = GridsOfBatch(cases);
  const std::vector<Candidates> marks = MarksOfBatch(cases);
  Work::Tally tally;
  built_ins_.Run(*contender.variant, contender.isa,
                 {puzzles, marks, request, absl::MakeSpan(attempt.replies),
                  absl::MakeSpan(attempt.calls), tally});
  attempt.usage = tally.usage;
  return attempt;
}

}  // namespace ninefold
