// Solves as far as the techniques go, always taking the simplest that makes progress.
#ifndef NINEFOLD_ENGINE_PUZZLES_DEDUCTION_H_
#define NINEFOLD_ENGINE_PUZZLES_DEDUCTION_H_

#include <algorithm>

#include "engine/puzzles/pencil_marks.h"
#include "engine/puzzles/tier.h"

namespace ninefold {

struct Deduction {
  Tier tier;   // the hardest that it used, or kGuess if the marks are not solved
  int rounds;  // that made progress
};

inline Deduction Deduce(PencilMarks& marks, Tier hardest) {
  Deduction done{Tier::kSingles, 0};
  for (; !marks.solved(); ++done.rounds) {
    if (marks.PlaceSingles()) continue;
    auto tries = [&](Tier tier) {
      done.tier = std::max(done.tier, tier);
      return !marks.broken() && tier <= hardest;
    };
    if (tries(Tier::kLocked) && marks.UseLockedCandidates()) continue;
    if (tries(Tier::kSubsets) && marks.UseSubsets()) continue;
    if (tries(Tier::kFish) && marks.UseFish()) continue;
    return {Tier::kGuess, done.rounds};
  }
  return done;
}

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_PUZZLES_DEDUCTION_H_
