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

// Returns a vector that is not zero if there is a contradiction.
NINEFOLD_INLINE Words ApplySingles(Words* can) {
  auto majority = [](Words a, Words b, Words c) { return (a & b) | ((a | b) & c); };
  const BoxLines lines(can);
  const Words many_places = majority(lines.rows[0], lines.rows[1], lines.rows[2]) |
                            majority(lines.columns[0], lines.columns[1], lines.columns[2]);
  Words wrong = (lines.rows[0] | lines.rows[1] | lines.rows[2]) ^ Splat(kAllDigits);

  Words settled[9];
  Words fewest = can[0];
  Words placed = {};
  Words placed_sum = {};
  NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
    const Words hidden = can[place] & ~many_places;
    can[place] = hidden | (can[place] & IsZero(hidden));
    const Words others = WithoutLowest(can[place]);
    wrong = wrong | (hidden & others);  // two digits need this cell
    fewest = Min(fewest, can[place]);
    settled[place] = can[place] & IsZero(others);
    placed = placed | settled[place];
    placed_sum = placed_sum + settled[place];
  }
  NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
    can[place] = settled[place] | (can[place] & ~placed);
  }
  return wrong | IsZero(fewest) | (placed ^ placed_sum);  // an empty cell, or a digit placed twice
}

// Applies the rules until no line changes. Returns false on a contradiction.
NINEFOLD_INLINE bool Propagate(Board& board) {
  for (BoxLines lines(board.can);;) {
    const Words before = lines.Sum();
    ApplyBandAndStack(board.can, lines);
    if (AnyBit(ApplySingles(board.can))) return false;
    lines = BoxLines(board.can);
    if (!AnyBit(lines.Sum() ^ before)) return true;
  }
}

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_SOLVERS_BANDS_PROPAGATE_H_
