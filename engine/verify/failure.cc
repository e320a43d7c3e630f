#include "engine/verify/failure.h"

#include <algorithm>
#include <map>
#include <string_view>

#include "engine/core/errors.h"
#include "engine/core/geometry.h"
#include "engine/core/grid.h"

namespace ninefold::verify {

int Complexity(const Case& item) {
  const int givens = CountGivens(item.puzzle);
  const int blanks =
      item.marks ? std::ranges::count(*item.marks, kAllDigits) : item.puzzle.size() - givens;
  return item.puzzle.size() - std::max(givens, blanks);
}

bool Failure::Resembles(const Failure& other) const {
  return fault.kind == other.fault.kind &&
         (fault.kind != Fault::Kind::kWrongAnswer || fault.detail == other.fault.detail);
}

void KeepSimplest(Failure failure, std::vector<Failure>& failures) {
  const auto alike = std::find_if(failures.begin(), failures.end(),
                                  [&](const Failure& known) { return known.Resembles(failure); });
  if (alike == failures.end()) {
    failures.push_back(std::move(failure));
  } else if (Complexity(failure.Culprit()) < Complexity(alike->Culprit())) {
    *alike = std::move(failure);
  }
}

bool CanBeAsked(const Contender& solver, const Case& item) {
  return item.decided() && (!item.marks || solver.takes_pencil_marks) &&
         !(solver.IsProgram() && solver.claim == Claim::kCount && item.truth.or_more);
}

absl::StatusOr<BatchResult> Examine(Runner& runner, const Contender& solver,
                                    absl::Span<const Case> batch, const Request& request) {
  NINEFOLD_ASSIGN_OR_RETURN(const Attempt attempt, runner.Solve(solver, batch, request));
  if (attempt.fault) {
    return BatchResult{0, {{request, {batch.begin(), batch.end()}, *attempt.fault}}};
  }
  std::map<std::string_view, std::size_t> simplest;  // by objection
  for (const auto& [i, objection] : attempt.grades.mistakes) {
    std::size_t& known = simplest.try_emplace(objection, i).first->second;
    if (Complexity(batch[i]) < Complexity(batch[known])) known = i;
  }
  BatchResult result = {attempt.grades.right};
  for (const auto& [objection, i] : simplest) {
    result.failures.push_back({request,
                               {batch.begin(), batch.end()},
                               {Fault::Kind::kWrongAnswer, std::string(objection), i},
                               attempt.Said(i)});
  }
  return result;
}

}  // namespace ninefold::verify
