// The symmetries of Sudoku: relabelling digits, reordering rows within bands, bands, columns
// within stacks and stacks, and transposing. They keep the number of solutions.
#ifndef NINEFOLD_ENGINE_CORE_TRANSFORM_H_
#define NINEFOLD_ENGINE_CORE_TRANSFORM_H_

#include <array>
#include <cstdint>

#include "engine/core/random.h"
#include "ninefold/types.h"

namespace ninefold {

struct Transform {
  std::array<std::uint8_t, 81> source;  // the cell that each cell is taken from
  std::array<std::uint8_t, 10> label;   // what each digit becomes; a blank stays one

  Grid operator()(const Grid& grid) const;
};

// Each of the 3,359,232 x 9! transforms is equally likely.
Transform RandomTransform(Random& random);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CORE_TRANSFORM_H_
