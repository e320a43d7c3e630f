// The objective of `extreme` and `hunt`: the hardest minimal puzzle, by a measure of their own.
#ifndef NINEFOLD_ENGINE_GENERATE_HARDNESS_H_
#define NINEFOLD_ENGINE_GENERATE_HARDNESS_H_

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <vector>

#include "engine/generate/climb.h"
#include "engine/generate/neighbours.h"

namespace ninefold {

// How little one guess achieves. Try each candidate that singles leave, and follow it with singles:
// this grows with the tries that lead nowhere, and falls with those that end in a contradiction or
// the solution. Climbing on a search's own guesses would only find that search's blind spots.
// Gives 0 as soon as it is clear that the result cannot exceed `to_beat`.
int Resistance(const Grid& puzzle, int to_beat);

// For a climber that keeps one puzzle. Measuring is dear, so a step looks at few neighbours: it
// drops one given, and restores uniqueness with one or two others.
class Hardness final : public Objective {
 public:
  // As Objective::Height. `to_beat` is 0 for a puzzle that the climber has arrived at.
  using Measure = std::function<std::int64_t(const Generated& puzzle, std::int64_t to_beat)>;

  Hardness(Measure measure, Random& random, NeighbourFinder& finder);

  // `puzzle` has one solution.
  Scored Start(const Generated& puzzle);

  std::vector<Scored> Neighbours(absl::Span<const Scored> puzzles) override;
  std::int64_t Height(const Scored& puzzle, std::int64_t to_beat) override;
  void Arrive(Scored& puzzle) override;

 private:
  Grid DropGiven(Grid puzzle);
  Grid AddLooseGiven(const Grid& rest);

  Measure measure_;
  Random& random_;
  NeighbourFinder& finder_;
  std::vector<int> untried_;  // the givens of the present puzzle that have not been dropped
  std::set<Grid> seen_;
  std::vector<Orbit> cells_ = OrbitsOf(Symmetry::kNone);
};

// From one minimal puzzle to one of much higher Resistance, unless the search finds none.
std::optional<Generated> ClimbToExtreme(const Generated& start, Random& random,
                                        NeighbourFinder& finder);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_GENERATE_HARDNESS_H_
