// Starts lanes from pencil marks. Those are candidates already, so transposing them as in
// transpose.h is all that it takes. Sixteen bytes hold eight cells:
//
//    byte     0       1       2       3     ...
//    cell     0       0       1       1
//    digits  1-8      9      1-8      9
#ifndef NINEFOLD_ENGINE_SOLVERS_SLICED_LOAD_MARKS_H_
#define NINEFOLD_ENGINE_SOLVERS_SLICED_LOAD_MARKS_H_

#include <cstdint>

#include "engine/core/geometry.h"
#include "engine/solvers/sliced/boards.h"
#include "engine/solvers/sliced/transpose.h"

namespace ninefold::NINEFOLD_ISA::inline NINEFOLD_SHAPE {

// Takes the address of every lane's Candidates. Those outside `lanes` must be all zero.
NINEFOLD_NOINLINE inline void LoadMarks(Lanes lanes, const std::uint8_t* const* marks,
                                        Boards& boards) {
  if (!boards.marked) __builtin_memset(boards.allowed, 0, sizeof boards.allowed);
  boards.marked = true;
  // The last eight cells overlap those before them.
  for (const int first : {0, 8, 16, 24, 32, 40, 48, 56, 64, 72, 73}) {
    Lanes digits[8][9];
    for (auto& cell : digits) cell[8] = kNoLanes;
    for (int eighth = 0; eighth < 8; ++eighth) {
      Lanes rows[16];
      NINEFOLD_UNROLL for (int i = 0; i < 16; ++i) {
        rows[i] = Gather(
            [&](int part) { return marks[DigitPlanes::LaneOf(part, i, eighth)] + 2 * first; });
      }
      DigitPlanes::TransposeBytes(rows);
      NINEFOLD_UNROLL for (int i = 0; i < 8; ++i) {
        digits[i][eighth] = rows[2 * i];
        digits[i][8] |= rows[2 * i + 1] << eighth;
      }
    }
    for (int i = 0; i < 8; ++i) {
      const int cell = first + i;
      DigitPlanes::TransposeBits(digits[i]);
      NINEFOLD_UNROLL for (int d = 0; d < 9; ++d) {
        Lanes& can = boards.allowed[BoxOf(cell)][d][RowOf(cell) % 3 * 3 + cell % 3];
        can = OrAndNot(digits[i][d], can, lanes);
      }
    }
  }
  boards.Empty(lanes);
}

}  // namespace ninefold::NINEFOLD_ISA::NINEFOLD_SHAPE

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_LOAD_MARKS_H_
