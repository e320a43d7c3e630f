#include "engine/batch/batch_solver.h"

#include "engine/core/grid.h"
#include "engine/core/status.h"

namespace ninefold {

BatchSolver::BatchSolver(const SolverChoice& choice)
    : choice_(choice), solver_(choice.variant->make(choice.isa)), first_solution_(choice.isa) {}

void BatchSolver::Solve(absl::Span<const Grid> puzzles, Proof proof, absl::Span<Verdict> verdicts) {
  const Question question = {.limit = proof == Proof::kNone ? 1U : 2U, .budget = choice_.budget};
  const absl::Span<const Answer> answers = Ask(puzzles, question);
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    const Status status = Judge(puzzles[i], answers[i], question.limit);
    verdicts[i] = {HasSolution(status) ? answers[i].solution : Grid{}, status};
  }
  if (!choice_.variant->lesson) first_solution_.Find(puzzles, verdicts);
}

void BatchSolver::Count(absl::Span<const Grid> puzzles, std::uint64_t limit,
                        absl::Span<SolutionCount> counts) {
  const absl::Span<const Answer> answers =
      Ask(puzzles, {.limit = limit, .budget = choice_.budget, .wants_solution = false});
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    counts[i] = {answers[i].solutions, Judge(puzzles[i], answers[i], limit)};
  }
}

absl::Span<const Answer> BatchSolver::Ask(absl::Span<const Grid> puzzles,
                                          const Question& question) {
  if (answers_.size() < puzzles.size()) answers_.resize(puzzles.size());
  const absl::Span<Answer> answers(answers_.data(), puzzles.size());
  solver_->Solve(puzzles, question, answers);
  return answers;
}

Status BatchSolver::Judge(const Grid& puzzle, const Answer& answer, std::uint64_t limit) const {
  if (answer.solutions == 0 && HasConflict(puzzle)) return Status::kConflict;
  if (answer.gave_up) return Status::kGaveUp;
  if (answer.solutions == 0) return Status::kUnsolvable;
  if (answer.solutions > 1) return Status::kMultiple;
  return limit == 1 ? Status::kSolved : Status::kUnique;
}

}  // namespace ninefold
