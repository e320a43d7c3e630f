// Grids for tests, made without the code under test.
#ifndef NINEFOLD_TESTS_SUPPORT_GRIDS_H_
#define NINEFOLD_TESTS_SUPPORT_GRIDS_H_

#include <string_view>

#include "engine/core/random.h"
#include "ninefold/types.h"

namespace ninefold {

inline constexpr std::string_view kClassicPuzzle =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
inline constexpr std::string_view kClassicSolution =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

// The cells of `text`, followed by blanks.
Grid GridOf(std::string_view text);

// A complete grid.
Grid RandomSolution(Random& random);

// `solution` with all but `givens` cells blanked at random.
Grid KeepGivens(Grid solution, int givens, Random& random);

}  // namespace ninefold

#endif  // NINEFOLD_TESTS_SUPPORT_GRIDS_H_
