// The kernel is compiled once for each shape of box, into a namespace of that shape's own. The
// diagrams in this folder show 9x9.
#ifndef NINEFOLD_ENGINE_SOLVERS_SLICED_SHAPE_H_
#define NINEFOLD_ENGINE_SOLVERS_SLICED_SHAPE_H_

#include "engine/solvers/simd/target.h"

namespace ninefold::NINEFOLD_ISA::inline NINEFOLD_SHAPE {

inline constexpr int kRows = NINEFOLD_BOX_ROWS;        // of a box; a band has as many boxes
inline constexpr int kColumns = NINEFOLD_BOX_COLUMNS;  // and a stack has this many
inline constexpr int kLines = kRows + kColumns;        // a box's rows, then its columns
inline constexpr int kSide = kRows * kColumns;
inline constexpr int kCells = kSide * kSide;
inline constexpr bool kTakesMarks = kRows == 3 && kColumns == 3;

// Boxes, and the places in a box, count in row order.
constexpr int CellAt(int box, int place) {
  return (box / kRows * kRows + place / kColumns) * kSide + box % kRows * kColumns +
         place % kColumns;
}

// The other boxes of a box's band, and of its stack, for a step of 1 or more.
constexpr int BoxAcross(int box, int step) { return box / kRows * kRows + (box + step) % kRows; }
constexpr int BoxDown(int box, int step) { return (box + kRows * step) % kSide; }

}  // namespace ninefold::NINEFOLD_ISA::NINEFOLD_SHAPE

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_SHAPE_H_
