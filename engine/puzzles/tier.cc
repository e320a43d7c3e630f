#include "engine/puzzles/tier.h"

#include "engine/puzzles/deduction.h"

namespace ninefold {

Tier TierOf(const Grid& puzzle, Tier hardest) {
  PencilMarks marks(puzzle);
  return Deduce(marks, hardest).tier;
}

}  // namespace ninefold
