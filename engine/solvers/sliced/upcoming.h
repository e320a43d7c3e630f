// A pass is long and touches only cached memory, so it fetches the next puzzles and their answers
// as it goes, a line at a time. A refill then does not wait for them.
#ifndef NINEFOLD_ENGINE_SOLVERS_SLICED_UPCOMING_H_
#define NINEFOLD_ENGINE_SOLVERS_SLICED_UPCOMING_H_

#include <cstdint>

#include "engine/solvers/sliced/shape.h"

namespace ninefold::NINEFOLD_ISA::inline NINEFOLD_SHAPE {

struct Upcoming {
  static constexpr int kBytes = kCells * 64;  // of each, in a pass

  const void* puzzles;
  const void* answers;

  // A prefetch cannot fault, so this may run past the end of the arrays.
  NINEFOLD_INLINE void FetchLine() {
    __builtin_prefetch(puzzles, 0, 2);
    __builtin_prefetch(answers, 0, 2);
    puzzles = static_cast<const char*>(puzzles) + 64;
    answers = static_cast<const char*>(answers) + 64;
  }
};

}  // namespace ninefold::NINEFOLD_ISA::NINEFOLD_SHAPE

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_UPCOMING_H_
