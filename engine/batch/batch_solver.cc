#include "engine/batch/batch_solver.h"

#include <algorithm>

#include "engine/batch/shared_count.h"
#include "engine/core/grid.h"
#include "engine/core/status.h"

namespace ninefold {
namespace {

Status Judge(const Grid& puzzle, const Answer& answer, std::uint64_t limit) {
  if (answer.solutions == 0 && HasConflict(puzzle)) return Status::kConflict;
  if (answer.gave_up) return Status::kGaveUp;
  if (answer.solutions == 0) return Status::kUnsolvable;
  if (answer.solutions > 1) return Status::kMultiple;
  return limit == 1 ? Status::kSolved : Status::kUnique;
}

}  // namespace

BatchSolver::BatchSolver(const SolverChoice& choice)
    : choice_(choice), solver_(choice.variant->make(choice.isa)), first_solution_(choice.isa) {}

void BatchSolver::Solve(absl::Span<const Grid> puzzles, Proof proof, absl::Span<Verdict> verdicts) {
  // A variant that was asked for by name, or under a budget, has to do the deciding itself.
  const bool free_to_choose = choice_.variant == &AutoVariant() && choice_.budget == kUnlimited;
  const std::size_t multiple = mostly_multiple_ && free_to_choose && proof == Proof::kUniqueness
                                   ? SolveInRowOrder(puzzles, verdicts)
                                   : SolveWithVariant(puzzles, proof, verdicts);
  mostly_multiple_ = multiple > 16 + puzzles.size() * 3 / 4;
}

std::size_t BatchSolver::SolveInRowOrder(absl::Span<const Grid> puzzles,
                                         absl::Span<Verdict> verdicts) {
  first_solution_.Decide(puzzles, verdicts);
  std::size_t multiple = 0;
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    if (verdicts[i].status == Status::kGaveUp) {
      SolveWithVariant(puzzles.subspan(i, 1), Proof::kUniqueness, verdicts.subspan(i, 1));
    }
    multiple += verdicts[i].status == Status::kMultiple;
  }
  return multiple;
}

std::size_t BatchSolver::SolveWithVariant(absl::Span<const Grid> puzzles, Proof proof,
                                          absl::Span<Verdict> verdicts) {
  const Question question = {.limit = proof == Proof::kNone ? 1U : 2U, .budget = choice_.budget};
  const absl::Span<const Answer> answers = Ask(puzzles, question);
  std::size_t multiple = 0;
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    static constexpr Grid kBlank = {};
    const Status status = Judge(puzzles[i], answers[i], question.limit);
    verdicts[i].solution = HasSolution(status) ? answers[i].solution : kBlank;
    verdicts[i].status = status;
    multiple += status == Status::kMultiple;
  }
  if (multiple > 0 && !choice_.variant->lesson) first_solution_.Find(puzzles, verdicts);
  return multiple;
}

void BatchSolver::Count(absl::Span<const Grid> puzzles, std::uint64_t limit,
                        absl::Span<SolutionCount> counts) {
  // A puzzle that turns out to have this many solutions is worth every thread. A budget is for a
  // whole search, so under one no puzzle is cut up.
  constexpr std::uint64_t kWorthSharing = 20000;
  const bool can_share = choice_.variant->interruptible && choice_.budget == kUnlimited;
  const std::uint64_t first_limit = can_share ? std::min(limit, kWorthSharing) : limit;
  const absl::Span<const Answer> answers =
      Ask(puzzles, {.limit = first_limit, .budget = choice_.budget, .wants_solution = false});
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    counts[i] = {answers[i].solutions, Judge(puzzles[i], answers[i], limit)};
    if (counts[i].solutions == first_limit && first_limit < limit) {
      counts[i].solutions = CountOnEveryThread(*choice_.variant, choice_.isa, puzzles[i], limit);
    }
  }
}

absl::Span<const Answer> BatchSolver::Ask(absl::Span<const Grid> puzzles,
                                          const Question& question) {
  if (answers_.size() < puzzles.size()) answers_.resize(puzzles.size());
  const absl::Span<Answer> answers(answers_.data(), puzzles.size());
  solver_->Solve(puzzles, question, answers);
  return answers;
}

}  // namespace ninefold
