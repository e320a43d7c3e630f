#include "engine/generate/grading.h"

#include <algorithm>
#include <cstdlib>
#include <functional>

#include "engine/core/grid.h"
#include "engine/generate/hardness.h"

namespace ninefold {

Grader::Grader(const Recipe& recipe, NeighbourFinder& finder)
    : recipe_(recipe), finder_(finder), orbits_(OrbitsOf(recipe.symmetry)) {}

std::optional<Generated> Grader::Reach(const Generated& start, Random& random) {
  constexpr std::size_t kWidth = 4;
  constexpr int kPatience = 30;
  const Scored first = {start, Height({start}, 0)};
  if (first.height == kGoalHeight) return start;
  if (!recipe_.searches) return std::nullopt;
  random_ = &random;
  seen_ = {};
  seen_.Insert(start.puzzle);
  return Climber(first, *this, kWidth).ToGoal(kPatience);
}

// Few changes of one given keep both a pattern and a unique solution, so there two change at once.
std::vector<Scored> Grader::Neighbours(absl::Span<const Scored> puzzles) {
  const bool keeps_cells = recipe_.pattern != 0 || recipe_.symmetry != Symmetry::kNone;
  std::vector<Grid> parents;
  for (const Scored& one : puzzles) parents.push_back(one.grids.puzzle);
  std::vector<Neighbour> near = finder_.Find(parents, keeps_cells ? Move{2, 2, true} : Move{});
  if (recipe_.difficulty.minimal && recipe_.pattern == 0) {
    finder_.Minimize(absl::MakeSpan(near), orbits_);
  }
  std::vector<Scored> unseen;
  for (const Neighbour& one : near) {
    if (CountGivens(one.puzzle) < recipe_.difficulty.fewest_clues) continue;
    if (seen_.Insert(one.puzzle)) unseen.push_back({{one.puzzle, one.solution}});
  }
  random_->Shuffle(unseen);
  // A high rating takes milliseconds, so only the likeliest puzzles get one.
  if (recipe_.se && recipe_.se->min > kHighestCommonSe) {
    constexpr std::size_t kMostRated = 8;
    for (Scored& one : unseen) one.height = Resistance(one.grids.puzzle, 0);
    std::ranges::stable_sort(unseen, std::greater(), &Scored::height);
    unseen.resize(std::min(unseen.size(), kMostRated));
  }
  return unseen;
}

std::int64_t Grader::Height(const Scored& puzzle, std::int64_t /*to_beat*/) {
  const auto& [givens, solution, status] = puzzle.grids;
  int distance = 0;
  if (recipe_.tier) {
    const Tier tier = TierOf(givens, std::min(*recipe_.tier, Tier::kFish));
    distance += std::abs(static_cast<int>(tier) - static_cast<int>(*recipe_.tier));
  }
  if (recipe_.difficulty.minimal && recipe_.pattern != 0) {
    Neighbour minimal = {nullptr, givens, solution};
    finder_.Minimize({&minimal, 1}, orbits_);
    distance += CountGivens(givens) - CountGivens(minimal.puzzle);
  }
  if (recipe_.se && distance > 0 && !recipe_.searches) return 0;
  if (recipe_.se) {
    const int rating = rater_.Rate(givens, solution, *recipe_.se).rating;
    // Above the range, the rater gives only a bound, and users' seeds must not depend on which.
    constexpr int kTooHigh = 5;
    distance += rating > recipe_.se->max ? kTooHigh : std::max(0, recipe_.se->min - rating);
  }
  constexpr int kBeyondAnyDistance = 10'000;
  return distance == 0 ? kGoalHeight : kBeyondAnyDistance - distance;
}

}  // namespace ninefold
