#include "engine/generate/clue_removal.h"

#include <numeric>
#include <vector>

#include "engine/core/grid.h"
#include "engine/solvers/registry.h"
#include "engine/solvers/scalar/dlx.h"
#include "gtest/gtest.h"
#include "tests/support/grids.h"

namespace ninefold {
namespace {

// The rule itself, with a question for every orbit.
Grid RemovePlainly(Grid puzzle, const std::vector<Orbit>& orbits, int target, Random random) {
  std::vector<int> order(orbits.size());
  std::iota(order.begin(), order.end(), 0);
  random.Shuffle(order);
  const auto solver = MakeDlx();
  for (const int orbit : order) {
    Grid fewer = puzzle;
    for (const int cell : orbits[orbit].cells) fewer[cell] = 0;
    Answer answer;
    solver->Solve({&fewer, 1}, {}, {&answer, 1});
    if (answer.solutions == 1 && CountGivens(fewer) >= target) puzzle = fewer;
  }
  return puzzle;
}

TEST(ClueRemovalTest, ShortcutsDoNotChangeTheResult) {
  for (std::size_t symmetry = 0; symmetry < kSymmetryNames.size(); ++symmetry) {
    const std::vector<Orbit> orbits = OrbitsOf(static_cast<Symmetry>(symmetry));
    std::vector<ClueRemoval> removals;
    std::vector<Grid> expected;
    for (int i = 0; i < 60; ++i) {
      Random random(symmetry, i);
      const Grid solution = RandomSolution(random);
      const int target = i % 2 == 0 ? 0 : 24 + i / 2;
      expected.push_back(RemovePlainly(solution, orbits, target, random));
      removals.emplace_back(solution, orbits, target, &random);
    }
    RemoveClues(absl::MakeSpan(removals), *AutoVariant().make(BestIsa()));
    for (std::size_t i = 0; i < removals.size(); ++i) {
      ASSERT_EQ(ToString(removals[i].puzzle().classic()), ToString(expected[i]))
          << kSymmetryNames[symmetry];
    }
  }
}

}  // namespace
}  // namespace ninefold
