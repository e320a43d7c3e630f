// Solves as far as the techniques go, always taking the simplest that makes progress.
#ifndef NINEFOLD_ENGINE_RATING_DEDUCTION_H_
#define NINEFOLD_ENGINE_RATING_DEDUCTION_H_

#include <vector>
#include "absl/types/span.h"
#include "engine/rating/pencil_marks.h"
#include "engine/rating/tier.h"
#include "engine/solvers/isa.h"

namespace ninefold {

struct Deduction {
  PencilMarks marks;
  Tier tier = Tier::kSingles;  // the hardest that it had to try
  int rounds = 0;              // that made progress
  bool finished = false;       // singles and locked candidates get no further

  bool stalled() const { return !marks.solved() && !marks.broken(); }
};

class Deducer {
 public:
  explicit Deducer(Isa isa);

  // How many boards it takes at once. Far fewer cost about as much, unless they are only a few.
  std::size_t lanes() const { return kernels_.lanes; }

  // Uses singles and, if `locked`, locked candidates, until most of the boards are finished.
  void Advance(absl::Span<Deduction* const> boards, bool locked) const;

  // Takes each puzzle as far as the tiers up to `hardest` go.
  std::vector<Deduction> Deduce(absl::Span<const Grid> puzzles, Tier hardest) const;

 private:
  void Finish(std::vector<Deduction*> boards, bool locked) const;

  Isa isa_;
  const TechniqueKernels& kernels_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_RATING_DEDUCTION_H_
