// Finds the lexicographically first of a puzzle's several solutions.
#ifndef NINEFOLD_ENGINE_BATCH_FIRST_SOLUTION_H_
#define NINEFOLD_ENGINE_BATCH_FIRST_SOLUTION_H_

#include <vector>

#include "absl/types/span.h"
#include "engine/solvers/cascade.h"

namespace ninefold {

class FirstSolutionFinder {
 public:
  explicit FirstSolutionFinder(Isa isa) : cascade_(isa) {}

  // Replaces the solution of each kMultiple verdict with the first.
  void Find(absl::Span<const Grid> puzzles, absl::Span<Verdict> verdicts);

  // Decides the puzzles with a single search each, in row order. That is quicker if most have
  // several solutions, and slower if not. Leaves kGaveUp wherever it finds none.
  void Decide(absl::Span<const Grid> puzzles, absl::Span<Verdict> verdicts);

 private:
  absl::Span<const Answer> Search(absl::Span<const Grid> puzzles, std::uint64_t limit);

  Cascade cascade_;
  std::vector<Grid> puzzles_;
  std::vector<Answer> answers_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_BATCH_FIRST_SOLUTION_H_
