// Where to guess: all 81 cells are scored at once, and the highest wins. The rule is that of
// sliced/choose.h with one more term, which is cheap only here, where a word holds all the digits.
// A segment is the three cells that a row or a column shares with a box.
#ifndef NINEFOLD_ENGINE_SOLVERS_BANDS_CHOOSE_H_
#define NINEFOLD_ENGINE_SOLVERS_BANDS_CHOOSE_H_

#include <cstdint>

#include "engine/solvers/bands/board.h"

namespace ninefold::NINEFOLD_ISA {

// What each of these adds to a cell's score.
struct Weights {
  int pair;             // it has two candidates
  int few;              // two or three
  int open_in_box;      // each open cell of its box
  int open_in_segment;  // of each of its two segments
  int open_in_line;     // of its row and column, outside the box
  int alone;            // each of its segments in which one of its digits has no other place
};

// From bench/fit.
constexpr Weights kFittedWeights = {27, 56, 10, -14, 4, 21};

// The weighted sum is in bits 7 to 15, above 81 - cell, so no two open cells score the same. Each
// beats every settled one, even if the sum overflows.
using Scores = Words[9];

NINEFOLD_INLINE Words Earliness(int place) {
  return ByCell(place, [](int cell) { return 81 - cell; });
}

NINEFOLD_INLINE void ScoreInOrder(const Board& board, Scores& scores) {
  NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
    scores[place] = Earliness(place) & ~IsZero(WithoutLowest(board.can[place]));
  }
}

// A true comparison is -1, so a sum of them counts down. Counting settled cells down ranks the same
// as counting open cells up.
NINEFOLD_INLINE void ScoreByWeights(const Board& board, const Weights& weights, Scores& scores) {
  auto weight = [](int value) { return Splat(static_cast<std::int16_t>(value * 128)); };
  const Words* can = board.can;
  Words settled[9];
  NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
    settled[place] = IsZero(WithoutLowest(can[place]));
  }

  Words rows[3], columns[3];
  NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
    rows[i] = settled[3 * i] + settled[3 * i + 1] + settled[3 * i + 2];
    columns[i] = settled[i] + settled[i + 3] + settled[i + 6];
  }
  const Words box = (rows[0] + rows[1] + rows[2]) * weight(weights.open_in_box);
  NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
    const Words across = RotateAcross<1>(rows[i]) + RotateAcross<2>(rows[i]);
    const Words down = RotateDown<1>(columns[i]) + RotateDown<2>(columns[i]);
    rows[i] =
        rows[i] * weight(weights.open_in_segment) + across * weight(weights.open_in_line) + box;
    columns[i] = columns[i] * weight(weights.open_in_segment) + down * weight(weights.open_in_line);
  }

  NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
    const int row = place / 3;
    const int column = place % 3;
    const Words beside = can[3 * row + (column + 1) % 3] | can[3 * row + (column + 2) % 3];
    const Words over = can[(place + 3) % 9] | can[(place + 6) % 9];
    const Words not_alone = IsZero(can[place] & ~beside) + IsZero(can[place] & ~over);
    const Words past_two = WithoutLowest(WithoutLowest(can[place]));
    const Words score = Earliness(place) + rows[row] + columns[column] +
                        not_alone * weight(weights.alone) +
                        (IsZero(past_two) & weight(weights.pair)) +
                        (IsZero(WithoutLowest(past_two)) & weight(weights.few));
    scores[place] = Min(score, settled[place] ^ Splat(INT16_MAX));
  }
}

// In every word.
NINEFOLD_INLINE Words Highest(const Scores& scores) {
  Words best = scores[0];
  NINEFOLD_UNROLL for (int place = 1; place < 9; ++place) best = Max(best, scores[place]);
  best = Max(best, Max(RotateAcross<1>(best), RotateAcross<2>(best)));
  return Max(best, Max(RotateDown<1>(best), RotateDown<2>(best)));
}

// In the cell that scores highest, `board` keeps the lowest candidate and `other` the rest.
NINEFOLD_INLINE void Split(const Scores& scores, Board& board, Board& other) {
  const Words best = Highest(scores);
  NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
    const Words chosen = Equal(scores[place], best);
    const Words can = board.can[place];
    other.can[place] = can & (can + chosen);
    board.can[place] = can ^ (other.can[place] & chosen);
  }
}

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_SOLVERS_BANDS_CHOOSE_H_
