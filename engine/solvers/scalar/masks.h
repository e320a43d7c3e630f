// The digits used in each row, column and box, as `bitmask` and `mrv` keep them.
#ifndef NINEFOLD_ENGINE_SOLVERS_SCALAR_MASKS_H_
#define NINEFOLD_ENGINE_SOLVERS_SCALAR_MASKS_H_

#include <bit>
#include <cstdint>

#include "engine/core/geometry.h"
#include "engine/solvers/scalar/observer.h"
#include "engine/solvers/solver.h"

namespace ninefold {

template <class Shape>
struct UnitMasks {
  // A cell without a given, its three units, and its pencil marks.
  struct alignas(8) Blank {
    std::uint16_t cell;
    std::uint8_t row, column, box;
    typename Shape::Digits allowed;
  };

  explicit UnitMasks(Shape of) : shape(of) {}

  Blank* end() { return blanks + blank_count; }

  unsigned DigitsLeft(Blank at) const {
    return at.allowed & ~(used[at.row] | used[at.column] | used[at.box]);
  }

  void Toggle(Blank at, unsigned digit_bit) {
    used[at.row] ^= digit_bit;
    used[at.column] ^= digit_bit;
    used[at.box] ^= digit_bit;
  }

  // Returns false if the givens conflict, or a cell has no candidate.
  bool Load(const typename Shape::Marks& puzzle) {
    for (int row = 0, cell = 0; row < shape.side(); ++row) {
#pragma GCC unroll 9
      for (int column = 0; column < shape.box_rows * shape.box_columns; ++column, ++cell) {
        Blank& at = blanks[blank_count];
        at.cell = cell;
        at.row = row;
        at.column = shape.side() + column;
        at.box = 2 * shape.side() + shape.BoxAt(row, column);
        at.allowed = puzzle[cell];
        const unsigned given = Shape::SizeOf(at.allowed) == 1 ? at.allowed : 0;
        grid[cell] = std::bit_width(given);
        blank_count += given == 0 ? 1 : 0;
        if (at.allowed == 0 || (given & ~DigitsLeft(at)) != 0) return false;
        Toggle(at, given);
      }
    }
    return true;
  }

  [[no_unique_address]] Shape shape;
  unsigned used[3 * Shape::kLargestSide] = {};
  Blank blanks[Shape::kMostCells];  // loaded in row order
  int blank_count = 0;
  std::uint8_t grid[Shape::kMostCells];  // loaded with the givens
};

// For OneByOne: runs a search that is built from its masks, its question and its answer.
template <template <class Shape, class Watcher> class Search, class Shape>
struct Unwatched {
  explicit Unwatched(Shape of) : shape(of) {}

  std::uint64_t Run(const typename Shape::Marks& puzzle, const Question& question,
                    Answer& answer) const {
    return Search<Shape, NoObserver>{UnitMasks(shape), question, answer, {}}.Run(puzzle);
  }

  Shape shape;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SOLVERS_SCALAR_MASKS_H_
