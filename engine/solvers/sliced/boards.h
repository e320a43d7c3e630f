// One board in each lane, kept box by box. For one digit in one box:
//
//    can[0] can[1] can[2]  ->  has[0]        `can` is a vector for each place: the lanes in which
//    can[3] can[4] can[5]  ->  has[1]        the digit is still a candidate there. A solved cell
//    can[6] can[7] can[8]  ->  has[2]        keeps its one candidate.
//       |      |      |
//    has[3] has[4] has[5]                    `has` is all that the neighbouring boxes look at.
#ifndef NINEFOLD_ENGINE_SOLVERS_SLICED_BOARDS_H_
#define NINEFOLD_ENGINE_SOLVERS_SLICED_BOARDS_H_

#include "engine/core/geometry.h"
#include "engine/solvers/sliced/lanes.h"
#include "engine/solvers/sliced/transpose.h"

namespace ninefold::NINEFOLD_ISA {

NINEFOLD_INLINE void Summarize(const Lanes* can, Lanes* has) {
  NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
    has[i] = Or3(can[3 * i], can[3 * i + 1], can[3 * i + 2]);
    has[3 + i] = Or3(can[i], can[i + 3], can[i + 6]);
  }
}

struct Boards {
  Lanes can[9][9][9];  // [box][digit - 1][place]
  Lanes has[9][9][6];  // [box][digit - 1][row, then column]

  // Starts `lanes` from their givens. In the other lanes, `givens` must hold no digit at all.
  NINEFOLD_NOINLINE void Load(Lanes lanes, const DigitPlanes& givens) {
    for (int box = 0; box < 9; ++box) {
      Lanes is[9][9];
      Lanes blank[9];
      for (int place = 0; place < 9; ++place) {
        const Lanes* bit = givens[kCellsOfUnit[18 + box][place]];
        const Lanes low[4] = {~(bit[0] | bit[1]), bit[0] & ~bit[1], bit[1] & ~bit[0],
                              bit[0] & bit[1]};
        const Lanes high[3] = {lanes & ~(bit[2] | bit[3]), bit[2], bit[3]};
        blank[place] = low[0] & high[0];
        NINEFOLD_UNROLL for (int digit = 1; digit <= 9; ++digit) {
          is[digit - 1][place] = low[digit % 4] & high[digit / 4];
        }
      }
      for (int d = 0; d < 9; ++d) {
        Lanes x[9];
        const Lanes given = AnyOf9(is[d]);
        NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
          can[box][d][place] = x[place] =
              OrAndNot(OrAndNot(is[d][place], blank[place], given), can[box][d][place], lanes);
        }
        Summarize(x, has[box][d]);
      }
    }
  }

  // Copies the solved boards of `lanes`, and leaves the other lanes of `solutions` as they are.
  NINEFOLD_NOINLINE void Store(Lanes lanes, DigitPlanes& solutions) const {
    for (int box = 0; box < 9; ++box) {
      for (int place = 0; place < 9; ++place) {
        auto is = [&](int digit) { return can[box][digit - 1][place]; };
        Lanes* bit = solutions[kCellsOfUnit[18 + box][place]];
        bit[0] = Select(lanes, Or3(Or3(is(1), is(3), is(5)), is(7), is(9)), bit[0]);
        bit[1] = Select(lanes, Or3(is(6), is(7), is(2)) | is(3), bit[1]);
        bit[2] = Select(lanes, Or3(is(6), is(7), is(4)) | is(5), bit[2]);
        bit[3] = Select(lanes, is(8) | is(9), bit[3]);
      }
    }
  }
};

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_BOARDS_H_
