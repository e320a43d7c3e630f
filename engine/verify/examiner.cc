#include "engine/verify/examiner.h"

#include <algorithm>

#include "engine/core/errors.h"
#include "engine/core/grid.h"

namespace ninefold::verify {
namespace {

std::string_view Mark(const Case& item, const Probe& probe, const Subject& subject,
                      const Reply& reply) {
  if (subject.variant != nullptr && reply.solutions > probe.question.limit) {
    return "the count is past the limit";
  }
  if (reply.kind == Reply::Kind::kGaveUp) {
    if (probe.question.budget == kUnlimited) return "it gave up, with no budget to run out of";
    const bool too_many = reply.solutions > item.truth.solutions && !item.truth.or_more;
    return too_many ? "too many solutions were counted before giving up" : "";
  }
  const std::string_view objection = Objection(item.puzzle, item.truth, reply);
  const bool wants_first = probe.layer == Probe::Layer::kSolve && probe.question.limit > 1;
  if (objection.empty() && wants_first && item.solution_is_first &&
      reply.solution != item.solution) {
    return "the solution is not the lexicographically first";
  }
  return objection;
}

Marks MarkAll(absl::Span<const Case> batch, const Probe& probe, const Subject& subject,
              const Attempt& attempt) {
  Marks marks;
  std::map<std::string_view, std::size_t> simplest;  // by objection
  for (std::size_t i = 0; i < batch.size(); ++i) {
    const std::string_view objection = Mark(batch[i], probe, subject, attempt.replies[i]);
    if (objection.empty()) {
      marks.right += attempt.replies[i].kind == Reply::Kind::kGaveUp ? 0 : 1;
      continue;
    }
    std::size_t& known = simplest.try_emplace(objection, i).first->second;
    if (Complexity(batch[i].puzzle) < Complexity(batch[known].puzzle)) known = i;
  }
  for (const auto& [objection, i] : simplest) {
    marks.failures.push_back(
        {probe,
         {batch.begin(), batch.end()},
         {Fault::Kind::kWrongAnswer, std::string(objection), i},
         attempt.lines.empty() ? Describe(attempt.replies[i]) : Quoted(attempt.lines[i])});
  }
  return marks;
}

}  // namespace

int Complexity(const Grid& grid) { return std::min(CountGivens(grid), kCells - CountGivens(grid)); }

bool Failure::Resembles(const Failure& other) const {
  return fault.kind == other.fault.kind &&
         (fault.kind != Fault::Kind::kWrongAnswer || fault.detail == other.fault.detail);
}

void KeepSimplest(Failure failure, std::vector<Failure>& failures) {
  const auto alike = std::find_if(failures.begin(), failures.end(),
                                  [&](const Failure& known) { return known.Resembles(failure); });
  if (alike == failures.end()) {
    failures.push_back(std::move(failure));
  } else if (Complexity(failure.Culprit().puzzle) < Complexity(alike->Culprit().puzzle)) {
    *alike = std::move(failure);
  }
}

bool CanBeAsked(const Subject& subject, const Case& item) {
  return item.decided() &&
         !(subject.IsProgram() && subject.outside.claim == Claim::kCount && item.truth.or_more);
}

absl::Status Examiner::Prepare(const Subject& subject) {
  if (subject.variant != nullptr) return (variants_ ? *variants_ : variants_.emplace()).Start();
  if (!outside_[&subject]) {
    NINEFOLD_ASSIGN_OR_RETURN(outside_[&subject], OpenOutsideSolver(subject.outside));
  }
  return absl::OkStatus();
}

void Examiner::Forget(const Subject& subject) {
  if (subject.variant != nullptr) variants_.reset();
  outside_.erase(&subject);
}

absl::StatusOr<Marks> Examiner::Examine(const Subject& subject, const Probe& probe,
                                        absl::Span<const Case> batch, double timeout) {
  NINEFOLD_RETURN_IF_ERROR(Prepare(subject));
  std::vector<Grid> puzzles;
  puzzles.reserve(batch.size());
  for (const Case& item : batch) puzzles.push_back(item.puzzle);
  const Request request = {.limit = probe.question.limit, .timeout = timeout};
  NINEFOLD_ASSIGN_OR_RETURN(const Attempt attempt,
                            subject.variant != nullptr
                                ? variants_->Solve(subject, probe, puzzles, timeout)
                                : outside_[&subject]->Solve(puzzles, request));
  if (attempt.fault) return Marks{0, {{probe, {batch.begin(), batch.end()}, *attempt.fault}}};
  return MarkAll(batch, probe, subject, attempt);
}

}  // namespace ninefold::verify
