#include "engine/batch/first_solution.h"

#include "engine/core/grid.h"
#include "engine/solvers/weighted.h"

namespace ninefold {

FirstSolutionFinder::FirstSolutionFinder(Isa isa) : isa_(isa), weighted_(MakeWeighted()) {}

void FirstSolutionFinder::Find(absl::Span<const Grid> puzzles, absl::Span<Verdict> verdicts) {
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    if (verdicts[i].status == Status::kMultiple) Lower(puzzles[i], verdicts[i].solution);
  }
}

// Fixes the cells in order, trying only digits below the one in the best solution so far.
void FirstSolutionFinder::Lower(Grid puzzle, Grid& solution) {
  for (int cell = 0; cell < kCells; ++cell) {
    if (puzzle[cell] != 0) continue;
    for (puzzle[cell] = 1; puzzle[cell] < solution[cell]; ++puzzle[cell]) {
      if (HasConflict(puzzle)) continue;
      Answer answer;
      weighted_->Solve({&puzzle, 1}, {.limit = 1}, {&answer, 1});
      if (answer.solutions == 0) continue;
      solution = answer.solution;
      break;
    }
  }
}

}  // namespace ninefold
