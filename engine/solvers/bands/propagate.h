// The three rules of sliced/propagate.h, applied to all nine boxes of one puzzle at once, with no
// branch but those that end the loop.
#ifndef NINEFOLD_ENGINE_SOLVERS_BANDS_PROPAGATE_H_
#define NINEFOLD_ENGINE_SOLVERS_BANDS_PROPAGATE_H_

#include "engine/solvers/bands/board.h"

namespace ninefold::NINEFOLD_ISA {

// The digits that can stand in each row and each column of a box.
struct BoxLines {
  Words rows[3];
  Words columns[3];

  NINEFOLD_INLINE explicit BoxLines(const Words* can) {
    NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
      rows[i] = can[3 * i] | can[3 * i + 1] | can[3 * i + 2];
      columns[i] = can[i] | can[i + 3] | can[i + 6];
    }
  }

  // Bits are only ever cleared, so this changes whenever a line does.
  NINEFOLD_INLINE Words Sum() const {
    return rows[0] + rows[1] + rows[2] + columns[0] + columns[1] + columns[2];
  }
};

NINEFOLD_INLINE void ApplyBandAndStack(Words* can, const BoxLines& lines) {
  Words left[3], right[3], above[3], below[3];
  NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
    left[i] = RotateAcross<1>(lines.rows[i]);
    right[i] = RotateAcross<2>(lines.rows[i]);
    above[i] = RotateDown<1>(lines.columns[i]);
    below[i] = RotateDown<2>(lines.columns[i]);
  }
  Words rows[3], columns[3];
  NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
    const int j = (i + 1) % 3;
    const int k = (i + 2) % 3;
    rows[i] = (left[j] & right[k]) | (left[k] & right[j]);
    columns[i] = (above[j] & below[k]) | (above[k] & below[j]);
  }
  NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
    can[place] = can[place] & rows[place / 3] & columns[place % 3];
  }
}

NINEFOLD_INLINE Words Majority(Words a, Words b, Words c) { return (a & b) | ((a | b) & c); }

// Returns a vector that is not zero if there is a contradiction.
NINEFOLD_INLINE Words ApplySingles(Words* can) {
  const BoxLines lines(can);
  const Words many_places = Majority(lines.rows[0], lines.rows[1], lines.rows[2]) |
                            Majority(lines.columns[0], lines.columns[1], lines.columns[2]);
  Words settled[9];
  Words placed = {};
  Words placed_sum = {};
  NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
    const Words hidden = can[place] & ~many_places;
    can[place] = hidden | (can[place] & IsZero(hidden));
    settled[place] = can[place] & IsZero(WithoutLowest(can[place]));
    placed = placed | settled[place];
    placed_sum = placed_sum + settled[place];
  }
  NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
    can[place] = settled[place] | (can[place] & ~placed);
  }
  // A digit that has no place, or needs the same cell as another, is left out of both.
  const Words homeless = (many_places | placed) ^ Splat(kAllDigits);
  return homeless | (placed ^ placed_sum);  // or a digit is placed twice
}

// An empty cell nearly always shows up as some other contradiction, so this can wait until last.
NINEFOLD_INLINE bool HasEmptyCell(const Board& board) {
  Words fewest = board.can[0];
  NINEFOLD_UNROLL for (const Words can : board.can) fewest = Min(fewest, can);
  return AnyBit(IsZero(fewest));
}

NINEFOLD_INLINE bool IsOpen(const Board& board) {
  Words others = {};
  NINEFOLD_UNROLL for (const Words can : board.can) others = others | WithoutLowest(can);
  return AnyBit(others);
}

// Applies the rules until no line changes, and calls `on_round` each time. Returns false on a
// contradiction. If `enough` is not 0, a board that is still open after that many rounds is left
// so.
template <class OnRound = decltype([] {})>
NINEFOLD_INLINE bool Propagate(Board& board, OnRound on_round = {}, int enough = 0) {
  for (BoxLines lines(board.can);;) {
    on_round();
    const Words before = lines.Sum();
    ApplyBandAndStack(board.can, lines);
    if (AnyBit(ApplySingles(board.can))) return false;
    if (enough != 0 && --enough == 0 && IsOpen(board)) return !HasEmptyCell(board);
    lines = BoxLines(board.can);
    if (!AnyBit(lines.Sum() ^ before)) return !HasEmptyCell(board);
  }
}

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_SOLVERS_BANDS_PROPAGATE_H_
