// Where to guess: the choice of sliced/choose.h, made by scoring all 81 cells at once.
//
//    bit    14 13   12 ... 7    6 ... 0
//           fewest  the weight  81 - cell, which breaks ties
//           digits  of peers
#ifndef NINEFOLD_ENGINE_SOLVERS_BANDS_CHOOSE_H_
#define NINEFOLD_ENGINE_SOLVERS_BANDS_CHOOSE_H_

#include "engine/solvers/bands/board.h"

namespace ninefold::NINEFOLD_ISA {

// A score for each cell: 0 if it is settled, and otherwise unlike any other's.
using Scores = Words[9];

NINEFOLD_INLINE Words Earliness(int place) {
  return ByCell(place, [](int cell) { return 81 - cell; });
}

NINEFOLD_INLINE void ScoreInOrder(const Board& board, Scores& scores) {
  NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
    scores[place] = Earliness(place) & ~IsZero(WithoutLowest(board.can[place]));
  }
}

NINEFOLD_INLINE void ScoreByPeers(const Board& board, Scores& scores) {
  Words settled[9];
  Words weight[9];
  NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
    const Words past_one = WithoutLowest(board.can[place]);
    const Words past_two = WithoutLowest(past_one);
    const Words pair = IsZero(past_two);
    settled[place] = IsZero(past_one);
    weight[place] = ~settled[place] & (Splat(1 << 7) + (pair & Splat(1 << 7)));
    scores[place] = Earliness(place) | (pair & Splat(1 << 14)) |
                    (IsZero(WithoutLowest(past_two)) & Splat(1 << 13));
  }
  Words rows[3], columns[3];
  NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
    rows[i] = weight[3 * i] + weight[3 * i + 1] + weight[3 * i + 2];
    columns[i] = weight[i] + weight[i + 3] + weight[i + 6];
  }
  const Words half_box = (rows[0] + rows[1] + rows[2]) >> 8 << 7;
  NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
    rows[i] = RotateAcross<1>(rows[i]) + RotateAcross<2>(rows[i]) + half_box;
    columns[i] = RotateDown<1>(columns[i]) + RotateDown<2>(columns[i]);
  }
  NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
    scores[place] = (scores[place] + rows[place / 3] + columns[place % 3]) & ~settled[place];
  }
}

// In the cell that scores highest, `board` keeps the lowest candidate and `other` the rest.
NINEFOLD_INLINE void Split(const Scores& scores, Board& board, Board& other) {
  Words best = scores[0];
  NINEFOLD_UNROLL for (int place = 1; place < 9; ++place) best = Max(best, scores[place]);
  best = Max(best, Max(RotateAcross<1>(best), RotateAcross<2>(best)));
  best = Max(best, Max(RotateDown<1>(best), RotateDown<2>(best)));
  NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
    const Words chosen = Equal(scores[place], best);
    const Words can = board.can[place];
    other.can[place] = can & (can + chosen);
    board.can[place] = can ^ (other.can[place] & chosen);
  }
}

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_SOLVERS_BANDS_CHOOSE_H_
