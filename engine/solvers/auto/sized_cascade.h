// The `auto` variant, on grids of other sizes:
//
//    1. weighted   if there are only a few, or `sliced` is not built for their boxes
//    2. sliced     drops those that need many guesses
//    3. sliced     shares its lanes among a few of those at a time, for as long as that pays
//    4. sat        learns from its failures, which wins on the hardest; drops nothing
#ifndef NINEFOLD_ENGINE_SOLVERS_AUTO_SIZED_CASCADE_H_
#define NINEFOLD_ENGINE_SOLVERS_AUTO_SIZED_CASCADE_H_

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "absl/types/span.h"
#include "engine/solvers/kernels.h"

namespace ninefold {

class SizedCascade {
 public:
  explicit SizedCascade(const KernelBuild& build) : build_(build) {}

  std::uint64_t Solve(GridSpan puzzles, const Question& question, absl::Span<Answer> answers);

 private:
  // Each stage takes the puzzles of `picks_`, and leaves those that it gave up on there.
  std::uint64_t RunOneByOne(Solver& solver, const KernelJob& job);
  std::uint64_t RunFullLanes(KernelJob job);
  std::uint64_t RunLongSearches(KernelJob job);

  const KernelBuild& build_;
  Geometry geometry_;
  std::unique_ptr<Kernel> sliced_;  // null if it is not built for that geometry
  std::unique_ptr<Solver> weighted_;
  std::unique_ptr<Solver> sat_;
  std::vector<std::size_t> picks_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SOLVERS_AUTO_SIZED_CASCADE_H_
