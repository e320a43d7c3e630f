// The one search behind `hunt` and the rare puzzles of `generate`. It keeps the few highest puzzles
// of each step, and takes the next step from those. An Objective says what is near and what is
// high. Users' seeds depend on every step.
#ifndef NINEFOLD_ENGINE_GENERATE_CLIMB_H_
#define NINEFOLD_ENGINE_GENERATE_CLIMB_H_

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "absl/types/span.h"
#include "engine/generate/generator.h"

namespace ninefold {

struct Scored {
  Generated grids;
  std::int64_t height = 0;  // not negative
};

// The height of a puzzle that ends the search.
inline constexpr std::int64_t kGoalHeight = std::numeric_limits<std::int64_t>::max() / 4;

class Objective {
 public:
  virtual ~Objective() = default;

  // Puzzles near these that it has not given before. Of two that are equally high, the first wins.
  virtual std::vector<Scored> Neighbours(absl::Span<const Scored> puzzles) = 0;

  // For heights that are dear, and that Neighbours therefore left open. It may give 0 once it is
  // clear that the height cannot exceed `to_beat`.
  virtual std::int64_t Height(const Scored& puzzle, std::int64_t /*to_beat*/) {
    return puzzle.height;
  }

  // May change a puzzle that was kept.
  virtual void Arrive(Scored& /*puzzle*/) {}
};

class Climber {
 public:
  // Keeps `width` puzzles at most.
  Climber(const Scored& start, Objective& objective, std::size_t width = 1)
      : objective_(objective), width_(width), kept_{start} {}

  // Moves to the highest neighbours, and returns whether there was one. They may be a fifth lower
  // than the puzzles that it leaves, or the search would stay on the first small peak.
  bool Step();

  // Steps until it meets the goal, or has gone `patience` steps without a new height, or the
  // current oneTBB task is cancelled.
  std::optional<Generated> ToGoal(int patience);

  const Scored& highest() const { return kept_.front(); }

 private:
  Objective& objective_;
  std::size_t width_;
  std::vector<Scored> kept_;  // the highest first
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_GENERATE_CLIMB_H_
