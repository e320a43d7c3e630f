#include "engine/batch/first_solution.h"

#include "engine/core/geometry.h"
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
    const DigitSet digits = DigitsLeftFor(puzzle, cell);
    for (puzzle[cell] = 1; puzzle[cell] < solution[cell]; ++puzzle[cell]) {
      if ((digits & DigitBit(puzzle[cell])) == 0) continue;
      Answer answer;
      weighted->Solve({&puzzle, 1}, {.limit = 1}, {&answer, 1});
      if (answer.solutions == 0) continue;
      solution = answer.solution;
      break;
    }
  }
}

}  // namespace

void FirstSolutionFinder::Correct(absl::Span<const Grid> puzzles, absl::Span<Answer> answers) {
  puzzles_.clear();
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    if (answers[i].solutions > 1) puzzles_.push_back(puzzles[i]);
  }
  if (answers_.size() < puzzles_.size()) answers_.resize(puzzles_.size());
  cascade_.SolveInOrder(puzzles_, 1, absl::MakeSpan(answers_).first(puzzles_.size()));

  auto first = answers_.begin();
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    if (answers[i].solutions <= 1) continue;
    if (first->gave_up) {
      LowerSolution(puzzles[i], answers[i].solution);
    } else {
      answers[i].solution = first->solution;
    }
    ++first;
  }
}

void FirstSolutionFinder::Solve(absl::Span<const Grid> puzzles, absl::Span<Answer> answers) {
  const absl::Span<const std::size_t> given_up = cascade_.SolveInOrder(puzzles, 2, answers);
  for (const std::size_t i : std::vector(given_up.begin(), given_up.end())) {
    cascade_.Solve(puzzles.subspan(i, 1), {.limit = 2}, answers.subspan(i, 1));
    if (answers[i].solutions > 1) LowerSolution(puzzles[i], answers[i].solution);
  }
}

}  // namespace ninefold
