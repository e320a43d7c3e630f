// The symmetries of Sudoku: relabelling digits, reordering rows within bands, bands, columns
// within stacks and stacks, and transposing. They keep the number of solutions.
#ifndef NINEFOLD_ENGINE_CORE_TRANSFORM_H_
#define NINEFOLD_ENGINE_CORE_TRANSFORM_H_

#include <array>
#include <cstdint>

#include "engine/core/any_grid.h"
#include "engine/core/random.h"

namespace ninefold {

struct Transform {
  // The cell that `cell` is taken from.
  int SourceOf(int cell) const {
    const int side = geometry.side();
    const int row = rows[cell / side];
    const int column = columns[cell % side];
    return transposed ? side * column + row : side * row + column;
  }

  // The grid has the transform's geometry.
  Grid operator()(const Grid& grid) const;
  AnyGrid operator()(GridView grid) const;

  Geometry geometry;
  bool transposed;                    // first; the rows and columns are those of the result
  std::array<std::uint8_t, 32> rows;  // the row that each row is taken from
  std::array<std::uint8_t, 32> columns;
  std::array<std::uint8_t, 32> label;  // what each digit becomes; a blank stays one
};

// Each transform is equally likely; 9x9 has 3,359,232 x 9!. Only square boxes can be transposed.
Transform RandomTransform(Random& random, Geometry geometry = {});

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CORE_TRANSFORM_H_
