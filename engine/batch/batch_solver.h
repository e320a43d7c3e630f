// From a span of puzzles to a span of verdicts, on the calling thread. What no variant has to do
// for itself is done here: telling a conflict from an unsolvable grid, and finding the
// lexicographically first of several solutions.
#ifndef NINEFOLD_ENGINE_BATCH_BATCH_SOLVER_H_
#define NINEFOLD_ENGINE_BATCH_BATCH_SOLVER_H_

#include <cstdint>
#include <memory>
#include <vector>

#include "absl/functional/function_ref.h"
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

// A Verdict on a grid of any size. Above 9x9, the solution of several is any one of them.
struct AnyVerdict {
  GridView solution;
  Status status;
};

struct SolutionCount {
  std::uint64_t solutions;  // equal to the limit if the count stopped there
  Status status;            // kSolved if it stopped at a limit of 1
};

// Holds working memory, so each thread needs its own. A long count, or a long search of pencil
// marks, is shared among the threads of the current oneTBB arena, so the caller must hold no lock.
class BatchSolver {
 public:
  explicit BatchSolver(const SolverChoice& choice = {});

  void Solve(absl::Span<const Grid> puzzles, Proof proof, absl::Span<Verdict> verdicts);
  void Solve(absl::Span<const Candidates> puzzles, Proof proof, absl::Span<Verdict> verdicts);

  // The same for grids of any sizes. The verdicts last until the next such call.
  absl::Span<const AnyVerdict> Solve(absl::Span<const GridView> puzzles, Proof proof);

  // The same, for a caller that needs each verdict only once. They come in order, in blocks that
  // stay in the cache, each with the index of its first.
  using TakeBlock = absl::FunctionRef<void(std::size_t first, absl::Span<Verdict> block)>;
  void SolveInBlocks(absl::Span<const Grid> puzzles, Proof proof, TakeBlock take);
  void SolveInBlocks(absl::Span<const Candidates> puzzles, Proof proof, TakeBlock take);

  // `limit` is at least 1, or kUnlimited.
  void Count(GridSpan puzzles, std::uint64_t limit, absl::Span<SolutionCount> counts);
  void Count(absl::Span<const GridView> puzzles, std::uint64_t limit,
             absl::Span<SolutionCount> counts);
  void Count(absl::Span<const Candidates> puzzles, std::uint64_t limit,
             absl::Span<SolutionCount> counts);

 private:
  // A variant that was asked for by name, or under a budget, has to do the deciding itself.
  bool IsFreeToChoose() const {
    return choice_.variant == &AutoVariant() && choice_.budget == kUnlimited;
  }

  void SolveOtherSize(GridSpan puzzles, Proof proof,
                      absl::FunctionRef<void(std::size_t, AnyVerdict)> take);
  template <class Puzzles>
  void CountEach(Puzzles puzzles, std::uint64_t limit, absl::Span<SolutionCount> counts);
  absl::Span<Answer> RoomFor(std::size_t puzzles);

  SolverChoice choice_;
  std::unique_ptr<Solver> solver_;
  FirstSolutionFinder first_solution_;
  std::unique_ptr<Answer[]> answers_;
  std::size_t room_ = 0;
  bool mostly_multiple_ = false;  // in the last span
  std::vector<AnyVerdict> verdicts_;
  std::vector<std::uint8_t> solutions_;  // of those
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_BATCH_BATCH_SOLVER_H_
