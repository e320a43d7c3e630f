// The `auto` variant. Each stage gives up on the puzzles that it is bad at, and the next takes
// them:
//
//    1. sliced     if there are enough puzzles to fill its lanes; drops the last stragglers
//    2. bands      a few puzzles; drops those that need many guesses
//    3. sliced     shares its lanes among those; drops a search that seems to lead nowhere
//    4. weighted   has no heavy tail, and drops nothing
#ifndef NINEFOLD_ENGINE_SOLVERS_AUTO_CASCADE_H_
#define NINEFOLD_ENGINE_SOLVERS_AUTO_CASCADE_H_

#include <memory>

#include "engine/solvers/auto/marks_cascade.h"
#include "engine/solvers/auto/sized_cascade.h"
#include "engine/solvers/isa.h"
#include "engine/solvers/kernels.h"
#include "engine/solvers/solver.h"

namespace ninefold {

class Cascade final : public Solver {
 public:
  explicit Cascade(Isa isa);

  std::uint64_t Solve(GridSpan puzzles, const Question& question,
                      absl::Span<Answer> answers) override;
  std::uint64_t Solve(absl::Span<const Candidates> puzzles, const Question& question,
                      absl::Span<Answer> answers) override {
    return for_marks_.Solve(puzzles, question, answers);
  }

  // Guesses in row order, so that each solution given is the lexicographically first. That order
  // has heavy tails and only the first two stages keep to it, so it gives up on some puzzles.
  // Returns those, in a span that lasts until the next call.
  absl::Span<const std::size_t> SolveInOrder(absl::Span<const Grid> puzzles, std::uint64_t limit,
                                             absl::Span<Answer> answers);

 private:
  // Each stage returns its guesses, and leaves what it gave up on in `picks_`.
  std::uint64_t RunFullLanes(KernelJob job);
  std::uint64_t RunOneByOne(const KernelJob& job);
  std::uint64_t RunLongSearches(KernelJob job);

  void MakeRoom(std::size_t picks);
  void PickAll(std::size_t size);
  bool IsWorthLanes(const KernelJob& job);
  Kernel& Sliced();

  const KernelBuild& build_;
  std::unique_ptr<Kernel> bands_;
  MarksCascade for_marks_{build_};
  SizedCascade for_other_sizes_{build_};
  std::unique_ptr<Kernel> sliced_;  // made when first needed: a lone puzzle seldom does
  std::unique_ptr<Solver> weighted_;
  std::unique_ptr<std::size_t[]> picks_;
  std::size_t room_ = 0;
  std::size_t left_ = 0;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SOLVERS_AUTO_CASCADE_H_
