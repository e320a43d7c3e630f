// From a span of puzzles to a span of verdicts, on the calling thread. What no variant has to do
// for itself is done here: telling a conflict from an unsolvable grid, and finding the
// lexicographically first of several solutions.
#ifndef NINEFOLD_ENGINE_BATCH_BATCH_SOLVER_H_
#define NINEFOLD_ENGINE_BATCH_BATCH_SOLVER_H_

#include <cstdint>
#include <memory>
#include <vector>

#include "absl/types/span.h"
#include "engine/batch/first_solution.h"
#include "engine/solvers/registry.h"

namespace ninefold {

struct SolverChoice {
  const Variant* variant = &AutoVariant();
  Isa isa = BestIsa();
  std::uint64_t budget = kUnlimited;
};

enum class Proof { kUniqueness, kNone };

struct SolutionCount {
  std::uint64_t solutions;  // equal to the limit if the count stopped there
  Status status;            // kSolved if it stopped at a limit of 1
};

// Holds working memory, so each thread needs its own.
class BatchSolver {
 public:
  explicit BatchSolver(const SolverChoice& choice = {});

  void Solve(absl::Span<const Grid> puzzles, Proof proof, absl::Span<Verdict> verdicts);

  // `limit` is at least 1, or kUnlimited. A puzzle with very many solutions is shared among the
  // threads of the current oneTBB arena, so the caller must not hold a lock.
  void Count(absl::Span<const Grid> puzzles, std::uint64_t limit, absl::Span<SolutionCount> counts);

 private:
  // Each returns how many puzzles have several solutions.
  std::size_t SolveWithVariant(absl::Span<const Grid> puzzles, Proof proof,
                               absl::Span<Verdict> verdicts);
  std::size_t SolveInRowOrder(absl::Span<const Grid> puzzles, absl::Span<Verdict> verdicts);

  absl::Span<const Answer> Ask(absl::Span<const Grid> puzzles, const Question& question);

  SolverChoice choice_;
  std::unique_ptr<Solver> solver_;
  FirstSolutionFinder first_solution_;
  std::vector<Answer> answers_;
  bool mostly_multiple_ = false;  // in the last span
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_BATCH_BATCH_SOLVER_H_
