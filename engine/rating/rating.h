// How hard a puzzle is. Equivalent puzzles get the same rating, in every run and every release.
#ifndef NINEFOLD_ENGINE_RATING_RATING_H_
#define NINEFOLD_ENGINE_RATING_RATING_H_

#include <vector>
#include "absl/types/span.h"
#include "engine/batch/batch_solver.h"
#include "engine/rating/tier.h"

namespace ninefold {

inline constexpr int kHighestScore = 250000;

// Takes each puzzle to have exactly one solution. Its score is the rounds of deduction that it
// takes. Where deduction stalls, add the rounds and guesses of eight complete searches from there,
// up to `ceiling` in all. No solver has a say in it.
std::vector<Rating> RatingsOf(absl::Span<const Grid> puzzles, int ceiling = kHighestScore,
                              Isa isa = BestIsa());

inline Rating RatingOf(const Grid& puzzle, int ceiling = kHighestScore) {
  return RatingsOf({&puzzle, 1}, ceiling)[0];
}

// On the calling thread. `solver` only decides which puzzles have exactly one solution.
void Rate(BatchSolver& solver, absl::Span<const Grid> puzzles, absl::Span<Rating> ratings);

// On the threads of the current oneTBB arena.
void RateInParallel(absl::Span<const Grid> puzzles, absl::Span<Rating> ratings);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_RATING_RATING_H_
