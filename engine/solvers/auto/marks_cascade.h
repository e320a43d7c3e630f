// The `auto` variant, on pencil marks:
//
//    1. bands    if there are only a few; drops those that need many guesses
//    2. pool     decides the rest; drops a count or a list once solutions prove plentiful
//    3. sliced   is quicker through those; drops a search that seems to lead nowhere
//    4. pool     drops nothing
#ifndef NINEFOLD_ENGINE_SOLVERS_AUTO_MARKS_CASCADE_H_
#define NINEFOLD_ENGINE_SOLVERS_AUTO_MARKS_CASCADE_H_

#include <cstdint>
#include <memory>

#include "engine/solvers/kernels.h"

namespace ninefold {

class MarksCascade {
 public:
  explicit MarksCascade(const KernelBuild& build);
  ~MarksCascade();

  std::uint64_t Solve(absl::Span<const Candidates> puzzles, const Question& question,
                      absl::Span<Answer> answers);

 private:
  class Stages;

  const KernelBuild& build_;
  std::unique_ptr<Stages> stages_;  // made when first needed: most runs have no pencil marks
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SOLVERS_AUTO_MARKS_CASCADE_H_
