// Takes givens out of grids of any size, by the plain rule and with a question for each. On 9x9,
// carving.h gives the same result sooner.
#ifndef NINEFOLD_ENGINE_GENERATE_CLUE_REMOVAL_H_
#define NINEFOLD_ENGINE_GENERATE_CLUE_REMOVAL_H_

#include <cstdint>
#include <vector>
#include "absl/types/span.h"
#include "engine/core/any_grid.h"
#include "engine/core/random.h"
#include "engine/generate/symmetry.h"
#include "engine/solvers/solver.h"

namespace ninefold {

struct ClueRemoval {
  // Tries the cells in row order, or with `random` in a random one.
  ClueRemoval(GridView start, int fewest_clues, Random* random);

  AnyGrid puzzle;
  int fewest;
  std::vector<std::uint16_t> order;
  bool gave_up = false;  // a question ran out of budget, which ended the removal
};

// Removes each cell, along with its images under `symmetry`, if that leaves at least `fewest` clues
// and fewer solutions than the question's limit. With no `solver`, only the clues count. The grids
// have one geometry.
void RemoveClues(absl::Span<ClueRemoval> removals, Symmetry symmetry, Solver* solver,
                 Question question = {});

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_GENERATE_CLUE_REMOVAL_H_
