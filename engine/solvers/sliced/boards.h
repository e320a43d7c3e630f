// One board in each lane, kept box by box. No candidate is stored. A missing digit can go wherever
// a row and a column that have it cross in an open cell:
//
//               has[3]  has[4]  has[5]
//                 |       |       |
//    has[0] -- open[0] open[1] open[2]     Each name is a vector: the lanes in which it holds.
//    has[1] -- open[3] open[4] open[5]     A digit that is placed keeps its one row and its one
//    has[2] -- open[6] open[7] open[8]     column, whatever happens to the rest of the board.
//
// That is all that the rules can ever learn from givens. Pencil marks are a mask on top of it.
#ifndef NINEFOLD_ENGINE_SOLVERS_SLICED_BOARDS_H_
#define NINEFOLD_ENGINE_SOLVERS_SLICED_BOARDS_H_

#include "engine/core/geometry.h"
#include "engine/solvers/sliced/lanes.h"
#include "engine/solvers/sliced/transpose.h"

namespace ninefold::NINEFOLD_ISA {

// From the nine places of a box to its three rows and three columns.
NINEFOLD_INLINE void Summarize(const Lanes* places, Lanes* lines) {
  NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
    lines[i] = Or3(places[3 * i], places[3 * i + 1], places[3 * i + 2]);
    lines[3 + i] = Or3(places[i], places[i + 3], places[i + 6]);
  }
}

NINEFOLD_INLINE Lanes SeveralPlaces(const Lanes* lines) {
  return Majority(lines[0], lines[1], lines[2]) | Majority(lines[3], lines[4], lines[5]);
}

// The other two boxes of a box's band, and of its stack, for a step of 1 or 2.
constexpr int BoxAcross(int box, int step) { return box / 3 * 3 + (box + step) % 3; }
constexpr int BoxDown(int box, int step) { return (box + 3 * step) % 9; }

struct Box {
  Lanes has[9][6];   // [digit - 1][row, then column]
  Lanes missing[9];  // [digit - 1]
  Lanes open[9];     // [place]
};

struct Boards {
  // Starts `lanes` from their givens, and returns those whose givens conflict. In the other lanes,
  // `givens` must hold no digit at all.
  NINEFOLD_NOINLINE Lanes Load(Lanes lanes, const DigitPlanes& givens) {
    marked = false;
    Lanes conflict = kNoLanes;
    for (int b = 0; b < 9; ++b) {
      Box& box = boxes[b];
      Lanes low[4][9];   // the digit modulo 4
      Lanes high[3][9];  // and divided by 4
      Lanes blank[9];
      NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
        const Lanes* bit = givens[kCellsOfUnit[18 + b][place]];
        low[0][place] = lanes & ~(bit[0] | bit[1]);
        low[1][place] = bit[0] & ~bit[1];
        low[2][place] = bit[1] & ~bit[0];
        low[3][place] = bit[0] & bit[1];
        high[0][place] = ~(bit[2] | bit[3]);
        high[1][place] = bit[2];
        high[2][place] = bit[3];
        blank[place] = low[0][place] & high[0][place];
        box.open[place] = OrAndNot(blank[place], box.open[place], lanes);
      }
      Lanes blank_lines[6];
      Summarize(blank, blank_lines);
      EndStage();
      for (unsigned digit = 1; digit <= 9; ++digit) {
        Lanes is[9];
        NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
          is[place] = low[digit % 4][place] & high[digit / 4][place];
        }
        Lanes lines[6];
        Summarize(is, lines);
        conflict |= SeveralPlaces(lines);
        const Lanes given = Or3(lines[0], lines[1], lines[2]);
        box.missing[digit - 1] = (box.missing[digit - 1] | lanes) & ~given;
        Lanes* has = box.has[digit - 1];
        NINEFOLD_UNROLL for (int i = 0; i < 6; ++i) {
          has[i] = OrAndNot(OrAndNot(lines[i], blank_lines[i], given), has[i], lanes);
        }
      }
    }
    return lanes & (conflict | ~EveryLineHasEveryDigit());
  }

  // Empties the boards of `lanes`, whose pencil marks are in `allowed`.
  void Empty(Lanes lanes) {
    for (Box& box : boxes) {
      for (int i = 0; i < 9; ++i) {
        box.open[i] |= lanes;
        box.missing[i] |= lanes;
        NINEFOLD_UNROLL for (Lanes& line : box.has[i]) line |= lanes;
      }
    }
  }

  // Copies the solved boards of `lanes`, and leaves the other lanes of `solutions` as they are.
  NINEFOLD_NOINLINE void Store(Lanes lanes, DigitPlanes& solutions) const {
    for (int b = 0; b < 9; ++b) {
      const auto& has = boxes[b].has;
      NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
        auto is = [&](int digit) {
          return has[digit - 1][place / 3] & has[digit - 1][3 + place % 3];
        };
        Lanes* bit = solutions[kCellsOfUnit[18 + b][place]];
        bit[0] = Select(lanes, Or3(Or3(is(1), is(3), is(5)), is(7), is(9)), bit[0]);
        bit[1] = Select(lanes, Or3(is(6), is(7), is(2)) | is(3), bit[1]);
        bit[2] = Select(lanes, Or3(is(6), is(7), is(4)) | is(5), bit[2]);
        bit[3] = Select(lanes, is(8) | is(9), bit[3]);
        EndStage();
      }
    }
  }

  // A pass looks only at the digits that are missing. So whatever else places one must ask this,
  // or a line could hold it twice.
  NINEFOLD_NOINLINE Lanes EveryLineHasEveryDigit() const {
    Lanes all = ~kNoLanes;
    auto has_digit = [this](int d, int box, int line) { return boxes[box].has[d][line]; };
    for (int d = 0; d < 9; ++d) {
      auto has = [&](int box, int line) { return has_digit(d, box, line); };
      Lanes lines[9];
      NINEFOLD_UNROLL for (int line = 0; line < 9; ++line) {
        const int k = line / 3;
        const int i = line % 3;
        lines[line] = Or3(has(3 * k, i), has(3 * k + 1, i), has(3 * k + 2, i)) &
                      Or3(has(k, 3 + i), has(k + 3, 3 + i), has(k + 6, 3 + i));
      }
      all &= AllOf9(lines);
    }
    return all;
  }

  Box boxes[9] = {};
  bool marked = false;     // whether the puzzles are pencil marks; if not, `allowed` is never read
  Lanes allowed[9][9][9];  // [box][digit - 1][place]
};

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_BOARDS_H_
