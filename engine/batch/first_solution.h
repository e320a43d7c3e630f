// Finds the lexicographically first of a puzzle's several solutions.
#ifndef NINEFOLD_ENGINE_BATCH_FIRST_SOLUTION_H_
#define NINEFOLD_ENGINE_BATCH_FIRST_SOLUTION_H_

#include <vector>

#include "absl/types/span.h"
#include "engine/solvers/auto/cascade.h"

namespace ninefold {

// In each answer that has several solutions, replaces the one given with the first. It fixes the
// cells in order, asking `solver` for a lower digit than that of the best solution so far. That
// takes many searches, each on the terms of `question`, but none is tied to row order.
void LowerSolutions(Solver& solver, const Question& question, absl::Span<const Grid> puzzles,
                    absl::Span<Answer> answers);
// `with_weighted` lets that variant take turns at a long search, and is for a question with no
// budget.
void LowerSolutions(Solver& solver, const Question& question, absl::Span<const Candidates> puzzles,
                    absl::Span<Answer> answers, bool with_weighted);

// The same for grids of one other size. They have no pencil marks, so each lower digit is a
// question of its own, and the givens end up filled in.
struct SolvedGrid {
  AnyGrid givens;
  AnyGrid solution;
  bool gave_up = false;
};
void LowerSolutions(Solver& solver, Question question, absl::Span<SolvedGrid> grids);

// The quick way, for the variants that run on the vector kernels: a search in row order.
class FirstSolutionFinder {
 public:
  explicit FirstSolutionFinder(Isa isa) : cascade_(isa) {}

  // In each answer that has several solutions, replaces the one given with the first.
  void Correct(absl::Span<const Grid> puzzles, absl::Span<Answer> answers);

  // Gives the same answers as solving with a limit of 2 and then correcting, in a single search
  // for each puzzle. That is quicker if most have several solutions, and slower if not.
  void Solve(absl::Span<const Grid> puzzles, absl::Span<Answer> answers);

 private:
  Cascade cascade_;
  std::vector<Grid> puzzles_;
  std::vector<Answer> answers_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_BATCH_FIRST_SOLUTION_H_
