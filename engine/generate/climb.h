// Searches for a hard puzzle: drop a clue, add a clue, keep the harder. Users' seeds depend on
// every step.
#ifndef NINEFOLD_ENGINE_GENERATE_CLIMB_H_
#define NINEFOLD_ENGINE_GENERATE_CLIMB_H_

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <vector>

#include "engine/core/random.h"
#include "engine/generate/generator.h"
#include "engine/solvers/solver.h"

namespace ninefold {

// Walks among minimal puzzles with one solution.
class Climber {
 public:
  // How hard a puzzle is. It may give 0 once it is clear that this cannot exceed `to_beat`, which
  // is 0 for the puzzle that the climber has arrived at.
  using Height = std::function<std::int64_t(const Generated& puzzle, std::int64_t to_beat)>;

  // `start` has one solution.
  Climber(const Generated& start, Height height, Random& random, Solver& solver);

  // Drops a given, and moves to the hardest puzzle that one or two others make of the rest. That
  // may be a fifth easier than this one, or the search would stay on the first small peak.
  void Step();

  const Generated& here() const { return here_; }
  std::int64_t height() const { return height_; }

 private:
  Grid DropGiven();
  Grid AddLooseGiven(const Grid& rest);
  void MoveTo(const Generated& next);
  absl::Span<const Answer> Ask(absl::Span<const Grid> puzzles);

  Height height_of_;
  Random& random_;
  Solver& solver_;
  Generated here_;
  std::int64_t height_;
  std::vector<int> untried_;  // its givens that have not been dropped
  std::set<Grid> seen_ = {here_.puzzle};
  std::vector<Answer> answers_;
  std::vector<Orbit> cells_ = OrbitsOf(Symmetry::kNone);
};

// From one minimal puzzle to a much harder one, unless the search finds none. No solver has a say
// in what is harder.
std::optional<Generated> Climb(const Generated& start, Random& random, Solver& solver);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_GENERATE_CLIMB_H_
