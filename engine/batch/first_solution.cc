#include "engine/batch/first_solution.h"

#include "engine/core/grid.h"
#include "engine/solvers/weighted.h"

namespace ninefold {
namespace {

// Fixes the cells in order, trying only digits below the one in the best solution so far. That
// takes many searches, but none of them is tied to row order.
void LowerSolution(Grid puzzle, Grid& solution) {
  const std::unique_ptr<Solver> weighted = MakeWeighted();
  for (int cell = 0; cell < kCells; ++cell) {
    if (puzzle[cell] != 0) continue;
    for (puzzle[cell] = 1; puzzle[cell] < solution[cell]; ++puzzle[cell]) {
      if (HasConflict(puzzle)) continue;
      Answer answer;
      weighted->Solve({&puzzle, 1}, {.limit = 1}, {&answer, 1});
      if (answer.solutions == 0) continue;
      solution = answer.solution;
      break;
    }
  }
}

}  // namespace

void FirstSolutionFinder::Find(absl::Span<const Grid> puzzles, absl::Span<Verdict> verdicts) {
  puzzles_.clear();
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    if (verdicts[i].status == Status::kMultiple) puzzles_.push_back(puzzles[i]);
  }
  const Answer* answer = Search(puzzles_, 1).data();
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    if (verdicts[i].status != Status::kMultiple) continue;
    if (answer->gave_up) {
      LowerSolution(puzzles[i], verdicts[i].solution);
    } else {
      verdicts[i].solution = answer->solution;
    }
    ++answer;
  }
}

void FirstSolutionFinder::Decide(absl::Span<const Grid> puzzles, absl::Span<Verdict> verdicts) {
  Verdict* verdict = verdicts.data();
  for (const Answer& answer : Search(puzzles, 2)) {
    verdict->solution = answer.solution;
    verdict->status = answer.solutions == 1 ? Status::kUnique : Status::kMultiple;
    if (answer.gave_up || answer.solutions == 0) verdict->status = Status::kGaveUp;
    ++verdict;
  }
}

absl::Span<const Answer> FirstSolutionFinder::Search(absl::Span<const Grid> puzzles,
                                                     std::uint64_t limit) {
  if (answers_.size() < puzzles.size()) answers_.resize(puzzles.size());
  const absl::Span<Answer> answers(answers_.data(), puzzles.size());
  cascade_.SolveInOrder(puzzles, limit, answers);
  return answers;
}

}  // namespace ninefold
