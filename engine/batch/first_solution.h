// Finds the lexicographically first of a puzzle's several solutions.
#ifndef NINEFOLD_ENGINE_BATCH_FIRST_SOLUTION_H_
#define NINEFOLD_ENGINE_BATCH_FIRST_SOLUTION_H_

#include <memory>

#include "absl/types/span.h"
#include "engine/solvers/isa.h"
#include "engine/solvers/solver.h"

namespace ninefold {

class FirstSolutionFinder {
 public:
  explicit FirstSolutionFinder(Isa isa);

  // Replaces the solution of each kMultiple verdict with the first.
  void Find(absl::Span<const Grid> puzzles, absl::Span<Verdict> verdicts);

 private:
  void Lower(Grid puzzle, Grid& solution);

  Isa isa_;
  std::unique_ptr<Solver> weighted_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_BATCH_FIRST_SOLUTION_H_
