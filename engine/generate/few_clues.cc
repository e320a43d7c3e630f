#include "engine/generate/few_clues.h"

#include <vector>

#include "engine/core/grid.h"
#include "engine/generate/class_set.h"
#include "engine/generate/climb.h"

namespace ninefold {
namespace {

// Takes every {-1+1} move, and then removes the givens that it has made needless.
class FewClues final : public Objective {
 public:
  FewClues(int fewest, int most, Random& random, NeighbourFinder& finder)
      : fewest_(fewest), most_(most), random_(random), finder_(finder) {}

  // `promise` decides between puzzles with equally many clues.
  Scored Score(const Generated& grids, std::int64_t promise) const {
    constexpr std::int64_t kHeightOfAClue = 1'000'000;
    const int clues = CountGivens(grids.puzzle);
    if (clues < fewest_) return {grids, 0};
    return {grids, clues <= most_ ? kGoalHeight : (kCells - clues) * kHeightOfAClue + promise};
  }

  std::vector<Scored> Neighbours(absl::Span<const Scored> puzzles) override {
    std::vector<Grid> parents;
    for (const Scored& one : puzzles) parents.push_back(one.grids.puzzle);
    std::vector<Neighbour> near = finder_.Find(parents, {});
    // Puzzles with fewer clues are found sooner where neighbours are many.
    std::vector<int> neighbours_of(parents.size());
    for (const Neighbour& one : near) ++neighbours_of[one.parent - parents.data()];
    std::erase_if(near, [&](const Neighbour& one) { return !seen_.Insert(one.puzzle); });
    finder_.Minimize(absl::MakeSpan(near), cells_);
    std::vector<Scored> scored;
    for (const Neighbour& one : near) {
      if (CountGivens(one.puzzle) < CountGivens(*one.parent) && !seen_.Insert(one.puzzle)) continue;
      scored.push_back(
          Score({one.puzzle, one.solution}, neighbours_of[one.parent - parents.data()]));
    }
    random_.Shuffle(scored);
    return scored;
  }

 private:
  int fewest_;
  int most_;
  Random& random_;
  NeighbourFinder& finder_;
  ClassSet seen_;
  std::vector<Orbit> cells_ = OrbitsOf(Symmetry::kNone);
};

}  // namespace

std::optional<Generated> ClimbToFewClues(const Generated& start, int fewest, int most,
                                         Random& random, NeighbourFinder& finder) {
  constexpr std::size_t kWidth = 8;
  constexpr int kPatience = 150;
  FewClues objective(fewest, most, random, finder);
  return Climber(objective.Score(start, 0), objective, kWidth).ToGoal(kPatience);
}

}  // namespace ninefold
