// The grids one given away from a puzzle that break no rule, by cell and then by digit.
#ifndef NINEFOLD_ENGINE_GENERATE_VARIATIONS_H_
#define NINEFOLD_ENGINE_GENERATE_VARIATIONS_H_

#include <vector>

#include "engine/core/any_grid.h"
#include "ninefold/types.h"

namespace ninefold {

std::vector<Grid> WithAnotherGiven(const Grid& puzzle);
std::vector<Grid> WithOneGivenChanged(const Grid& puzzle);

std::vector<AnyGrid> WithOneGivenChanged(const AnyGrid& puzzle);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_GENERATE_VARIATIONS_H_
