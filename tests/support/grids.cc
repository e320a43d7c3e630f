#include "tests/support/grids.h"

#include <numeric>
#include <string>

#include "engine/core/grid.h"
#include "engine/core/transform.h"
#include "engine/solvers/scalar/bitmask.h"

namespace ninefold {

Grid GridOf(std::string_view text) {
  return ParseGrid(std::string(text).append(kCells - text.size(), '.')).value();
}

Grid RandomSolution(Random& random) {
  // The first rows of a transformed solution can always be completed, and quickly.
  Grid start = RandomTransform(random)(GridOf(kClassicSolution));
  std::fill(start.begin() + 18, start.end(), 0);
  Answer answer{};
  MakeBitmask()->Solve({&start, 1}, {.limit = 1}, {&answer, 1});
  return RandomTransform(random)(answer.solution);
}

Grid KeepGivens(Grid solution, int givens, Random& random) {
  std::array<int, kCells> cells{};
  std::iota(cells.begin(), cells.end(), 0);
  random.Shuffle(cells);
  for (int i = givens; i < kCells; ++i) solution[cells[i]] = 0;
  return solution;
}

}  // namespace ninefold
