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

#include "engine/solvers/sliced/lanes.h"
#include "engine/solvers/sliced/shape.h"
#include "engine/solvers/sliced/transpose.h"

namespace ninefold::NINEFOLD_ISA::inline NINEFOLD_SHAPE {

// From the places of a box, or any such array, to its rows and its columns.
template <int kHeight = kRows, int kWidth = kColumns>
NINEFOLD_INLINE void Summarize(const Lanes* places, Lanes* lines) {
  NINEFOLD_UNROLL for (int i = 0; i < kHeight; ++i) lines[i] = AnyOf<kWidth>(places + kWidth * i);
  NINEFOLD_UNROLL for (int i = 0; i < kWidth; ++i) {
    lines[kHeight + i] = AnyOf<kHeight, kWidth>(places + i);
  }
}

NINEFOLD_INLINE Lanes SeveralPlaces(const Lanes* lines) {
  return SeveralOf<kRows>(lines) | SeveralOf<kColumns>(lines + kRows);
}

// The two lines that cross at a place.
constexpr int RowAt(int place) { return place / kColumns; }
constexpr int ColumnAt(int place) { return kRows + place % kColumns; }

struct Box {
  Lanes has[kSide][kLines];  // [digit - 1][line]
  Lanes missing[kSide];      // [digit - 1]
  Lanes open[kSide];         // [place]
};

struct Boards {
  // Starts `lanes` from their givens, and returns those whose givens conflict. In the other lanes,
  // `givens` must hold no digit at all.
  NINEFOLD_NOINLINE Lanes Load(Lanes lanes, const DigitPlanes& givens) {
    marked = false;
    Lanes conflict = kNoLanes;
    for (int b = 0; b < kSide; ++b) {
      Box& box = boxes[b];
      Lanes low[4][kSide];               // the digit modulo 4
      Lanes high[kSide / 4 + 1][kSide];  // and divided by 4
      Lanes blank[kSide];
      NINEFOLD_UNROLL for (int place = 0; place < kSide; ++place) {
        const Lanes* bit = givens.At(b, place);
        low[0][place] = lanes & ~(bit[0] | bit[1]);
        low[1][place] = bit[0] & ~bit[1];
        low[2][place] = bit[1] & ~bit[0];
        low[3][place] = bit[0] & bit[1];
        NINEFOLD_UNROLL for (int i = 0; i <= kSide / 4; ++i) high[i][place] = QuarterIs(i, bit);
        blank[place] = low[0][place] & high[0][place];
        box.open[place] = OrAndNot(blank[place], box.open[place], lanes);
      }
      Lanes blank_lines[kLines];
      Summarize(blank, blank_lines);
      EndStage();
      for (unsigned digit = 1; digit <= kSide; ++digit) {
        Lanes is[kSide];
        NINEFOLD_UNROLL for (int place = 0; place < kSide; ++place) {
          is[place] = low[digit % 4][place] & high[digit / 4][place];
        }
        Lanes lines[kLines];
        Summarize(is, lines);
        conflict |= SeveralPlaces(lines);
        const Lanes given = AnyOf<kRows>(lines);
        box.missing[digit - 1] = (box.missing[digit - 1] | lanes) & ~given;
        Lanes* has = box.has[digit - 1];
        NINEFOLD_UNROLL for (int i = 0; i < kLines; ++i) {
          has[i] = OrAndNot(OrAndNot(lines[i], blank_lines[i], given), has[i], lanes);
        }
      }
    }
    return lanes & (conflict | ~EveryLineHasEveryDigit());
  }

  // Empties the boards of `lanes`, whose pencil marks are in `allowed`.
  void Empty(Lanes lanes) {
    for (Box& box : boxes) {
      for (int i = 0; i < kSide; ++i) {
        box.open[i] |= lanes;
        box.missing[i] |= lanes;
        NINEFOLD_UNROLL for (Lanes& line : box.has[i]) line |= lanes;
      }
    }
  }

  // Copies the solved boards of `lanes`, and leaves the other lanes of `solutions` as they are.
  NINEFOLD_NOINLINE void Store(Lanes lanes, DigitPlanes& solutions) const {
    for (int b = 0; b < kSide; ++b) {
      const auto& has = boxes[b].has;
      NINEFOLD_UNROLL_SMALL for (int place = 0; place < kSide; ++place) {
        Lanes* bit = solutions.At(b, place);
        NINEFOLD_UNROLL for (int k = 0; k < kDigitBits; ++k) {
          Lanes set = kNoLanes;
          NINEFOLD_UNROLL for (int digit = 1 << k; digit <= kSide; ++digit) {
            const Lanes is = has[digit - 1][RowAt(place)] & has[digit - 1][ColumnAt(place)];
            if ((digit >> k & 1) != 0) set |= is;
          }
          bit[k] = Select(lanes, set, bit[k]);
        }
        EndStage();
      }
    }
  }

  // A pass looks only at the digits that are missing. So whatever else places one must ask this,
  // or a line could hold it twice.
  NINEFOLD_NOINLINE Lanes EveryLineHasEveryDigit() const {
    Lanes all = ~kNoLanes;
    for (int d = 0; d < kSide; ++d) {
      Lanes lines[kSide];
      NINEFOLD_UNROLL for (int line = 0; line < kSide; ++line) {
        Lanes across[kRows];
        Lanes down[kColumns];
        NINEFOLD_UNROLL for (int i = 0; i < kRows; ++i) {
          across[i] = boxes[line / kRows * kRows + i].has[d][line % kRows];
        }
        NINEFOLD_UNROLL for (int i = 0; i < kColumns; ++i) {
          down[i] = boxes[line / kColumns + kRows * i].has[d][ColumnAt(line)];
        }
        lines[line] = AnyOf<kRows>(across) & AnyOf<kColumns>(down);
      }
      all &= AllOf<kSide>(lines);
    }
    return all;
  }

  // Whether a digit divided by 4 is `quarter`. Bits that no digit could differ in are not looked
  // at.
  static NINEFOLD_INLINE Lanes QuarterIs(int quarter, const Lanes* bit) {
    Lanes is = ~kNoLanes;
    NINEFOLD_UNROLL for (int k = 0; k + 2 < kDigitBits; ++k) {
      if ((quarter | 1 << k) <= kSide / 4) is &= (quarter >> k & 1) != 0 ? bit[k + 2] : ~bit[k + 2];
    }
    return is;
  }

  bool HasMarks() const { return kTakesMarks && marked; }

  Box boxes[kSide] = {};
  bool marked = false;  // whether the puzzles are pencil marks; if not, `allowed` is never read
  Lanes allowed[kTakesMarks ? kSide : 1][kSide][kSide];  // [box][digit - 1][place]
};

}  // namespace ninefold::NINEFOLD_ISA::NINEFOLD_SHAPE

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_BOARDS_H_
