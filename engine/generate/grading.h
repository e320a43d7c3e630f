// The objective of `generate --tier` and `--se`: a puzzle as near as can be to that difficulty.
#ifndef NINEFOLD_ENGINE_GENERATE_GRADING_H_
#define NINEFOLD_ENGINE_GENERATE_GRADING_H_

#include <optional>
#include <vector>

#include "engine/generate/class_set.h"
#include "engine/generate/climb.h"
#include "engine/generate/neighbours.h"

namespace ninefold {

// Holds working memory, so each thread needs its own.
class Grader final : private Objective {
 public:
  Grader(const Recipe& recipe, NeighbourFinder& finder);

  // `start` has the recipe's clues. Gives it back if it meets the rest of the recipe. Otherwise, if
  // the recipe searches, gives a puzzle nearby that does, unless the search finds none.
  std::optional<Generated> Reach(const Generated& start, Random& random);

 private:
  std::vector<Scored> Neighbours(absl::Span<const Scored> puzzles) override;
  std::int64_t Height(const Scored& puzzle, std::int64_t to_beat) override;

  const Recipe& recipe_;
  NeighbourFinder& finder_;
  std::vector<Orbit> orbits_;
  SeRater rater_;
  Random* random_ = nullptr;
  ClassSet seen_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_GENERATE_GRADING_H_
