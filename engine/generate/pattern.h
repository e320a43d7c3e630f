// The objective of `generate --pattern`: the fewest solutions, among grids whose givens stand in
// the same cells.
#ifndef NINEFOLD_ENGINE_GENERATE_PATTERN_H_
#define NINEFOLD_ENGINE_GENERATE_PATTERN_H_

#include <optional>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/core/cell_mask.h"
#include "engine/core/random.h"
#include "engine/generate/generator.h"
#include "engine/solvers/solver.h"

namespace ninefold {

// Takes 81 cells, of which '.' and '0' are blank, and any white space. Refuses a pattern that
// plainly has no puzzle.
absl::StatusOr<CellMask> ReadPattern(std::string_view text);

// From a random grid to a puzzle with one solution, unless the search finds none.
std::optional<Generated> FillPattern(CellMask pattern, Random& random, Solver& solver);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_GENERATE_PATTERN_H_
