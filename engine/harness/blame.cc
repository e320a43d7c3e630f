#include "engine/harness/blame.h"

#include <algorithm>

#include "engine/core/errors.h"
#include "engine/harness/grading.h"

namespace ninefold {
namespace {

// A program's buffer hides how far it got, so this halves the span until one puzzle is left.
absl::StatusOr<std::size_t> Bisect(Runner& runner, const Contender& contender,
                                   absl::Span<const Case> cases, Request request,
                                   const Fault& fault) {
  constexpr double kQuickTimeout = 1;
  if (fault.kind == Fault::Kind::kHang) request.timeout = std::min(request.timeout, kQuickTimeout);
  std::size_t begin = std::min(fault.answered, cases.size() - 1);
  std::size_t end = cases.size();
  // The culprit is usually near the last answer, so the parts start small.
  for (std::size_t reach = 1; end - begin > 1; reach = std::min(8 * reach, cases.size())) {
    const std::size_t length = std::min(reach, (end - begin) / 2);
    NINEFOLD_ASSIGN_OR_RETURN(const Attempt part,
                              runner.Solve(contender, cases.subspan(begin, length), request));
    if (part.fault && part.fault->kind == fault.kind) {
      end = begin + length;
    } else {
      begin += length;
    }
  }
  return begin;
}

}  // namespace

absl::StatusOr<Attempt> SolveAndBlame(Runner& runner, const Contender& contender,
                                      absl::Span<const Case> cases, const Request& request) {
  NINEFOLD_ASSIGN_OR_RETURN(Attempt attempt, runner.Solve(contender, cases, request));
  attempt.fault = FirstFault(cases, attempt);
  if (!attempt.fault || attempt.fault->puzzle) return attempt;
  Fault& fault = *attempt.fault;
  if (request.CallSize(cases.size()) == 1) {
    fault.puzzle = std::min(fault.answered, cases.size() - 1);
    return attempt;
  }
  Request whole = request;
  whole.call_size = 0;
  NINEFOLD_ASSIGN_OR_RETURN(const std::size_t suspect,
                            Bisect(runner, contender, cases, whole, fault));
  NINEFOLD_ASSIGN_OR_RETURN(Attempt alone,
                            runner.Solve(contender, cases.subspan(suspect, 1), whole));
  if (alone.fault && alone.fault->kind == fault.kind) {
    fault = *std::move(alone.fault);
    fault.puzzle = suspect;
  }
  return attempt;
}

}  // namespace ninefold
