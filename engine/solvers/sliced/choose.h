// Where each lane guesses: in the open cell that scores highest.
//
//    . . . | 1 . . | . . .      Each open cell adds the weight shown, and having only two
//    . . . | 1 . . | . . .      candidates adds 4. A guess is strong if it reaches many cells, and
//    . . . | 1 . . | . . .      if its digit has few other places in its own row and column of the
//    1 1 1 | ?-2-2 | 1 1 1      box, so that the box must give up those lines when it is wrong.
//    . . . |-2 2 2 | . . .      Cells with over three candidates come last.
//    . . . |-2 2 2 | . . .
//    . . . | 1 . . | . . .      bench/fit derives the weights. The richer rule of bands/choose.h
//    . . . | 1 . . | . . .      would cost more here than it saves.
//    . . . | 1 . . | . . .
#ifndef NINEFOLD_ENGINE_SOLVERS_SLICED_CHOOSE_H_
#define NINEFOLD_ENGINE_SOLVERS_SLICED_CHOOSE_H_

#include "engine/solvers/sliced/guess.h"
#include "engine/solvers/sliced/propagate.h"

namespace ninefold::NINEFOLD_ISA::inline NINEFOLD_SHAPE {

// A pair adds 1 << kPairShift. The larger the grid, the more open cells it has to outweigh.
inline constexpr int kPairShift = kSide <= 9 ? 2 : 5;

// Of the numbers that are `running` in each lane, leaves the highest running, and returns it.
template <class Score>
NINEFOLD_INLINE Score KeepHighest(const Score* numbers, Lanes* running) {
  Score highest;
  NINEFOLD_UNROLL for (int k = Score::kBits - 1; k >= 0; --k) {
    Lanes bits[kSide];
    NINEFOLD_UNROLL for (int i = 0; i < kSide; ++i) bits[i] = numbers[i].bit[k];
    highest.bit[k] = AnyOfBoth<kSide>(running, bits);
    NINEFOLD_UNROLL for (int i = 0; i < kSide; ++i) {
      running[i] = Implying(running[i], highest.bit[k], numbers[i].bit[k]);
    }
  }
  return highest;
}

// Within a box, its own open cells count the same for all. So they are added to its best alone, and
// those in a cell's row and column of it are taken off again, at 4 each. `open(step)` counts them
// in the line's part in each of its boxes. In a line that matters, `open(0)` is at least 1.
template <int kBoxes, class Count>
NINEFOLD_INLINE auto LineScore(Count open) {
  const auto own = open(0);
  Number<(1U << own.kBits) - 2> closed;
  NINEFOLD_UNROLL for (int k = 0; k < own.kBits; ++k) closed.bit[k] = ~own.bit[k];
  return Add<2>(Sum<kBoxes - 1>([&](int i) { return open(i + 1); }), closed);
}

template <unsigned kAcross, unsigned kDown>
NINEFOLD_INLINE auto CellScore(const Number<kAcross>& across, const Number<kDown>& down,
                               const CellSize& size) {
  constexpr int kTop = std::bit_width(kAcross + kDown + (1U << kPairShift) + 2 * kSide);
  return Add<kTop>(Add<kPairShift>(Add(across, down), Number<1>{~size.over_two}),
                   Number<1>{~size.over_three});
}

// Takes the first of `boxes`, and the first of its `places`.
NINEFOLD_INLINE void TakeFirst(const Lanes* boxes, const Lanes (&places)[kSide][kSide],
                               Guess& guess) {
  guess.box = BoxPosition::FirstOf(boxes);
  Lanes in_box[kSide] = {};
  for (int b = 0; b < kSide; ++b) {
    const Lanes here = guess.box.Is(b);
    NINEFOLD_UNROLL for (int place = 0; place < kSide; ++place) {
      in_box[place] = OrAnd(in_box[place], here, places[b][place]);
    }
  }
  guess.place = PlacePosition::FirstOf(in_box);
}

// Sets the cell of `guess`, in every lane that has an open one.
NINEFOLD_NOINLINE __attribute__((flatten)) inline void ChooseBest(const Boards& boards,
                                                                  const CellSizes& sizes,
                                                                  Guess& guess) {
  Number<kColumns> rows[kSide][kRows];
  Number<kRows> columns[kSide][kColumns];
  for (int b = 0; b < kSide; ++b) {
    const Lanes* open = boards.boxes[b].open;
    NINEFOLD_UNROLL for (int i = 0; i < kRows; ++i) {
      rows[b][i] = CountOf<kColumns>(open + kColumns * i);
    }
    NINEFOLD_UNROLL for (int i = 0; i < kColumns; ++i) {
      columns[b][i] = CountOf<kRows, kColumns>(open + i);
    }
  }
  Lanes places[kSide][kSide];
  Lanes boxes[kSide];
  const auto score_box = [&](int b) __attribute__((always_inline)) {
    const auto row_score = [&](int i) {
      return LineScore<kRows>([&](int step) { return rows[BoxAcross(b, step)][i]; });
    };
    const auto column_score = [&](int i) {
      return LineScore<kColumns>([&](int step) { return columns[BoxDown(b, step)][i]; });
    };
    decltype(row_score(0)) across[kRows];
    decltype(column_score(0)) down[kColumns];
    NINEFOLD_UNROLL for (int i = 0; i < kRows; ++i) across[i] = row_score(i);
    NINEFOLD_UNROLL for (int i = 0; i < kColumns; ++i) down[i] = column_score(i);
    decltype(CellScore(across[0], down[0], sizes[0][0])) scores[kSide];
    NINEFOLD_UNROLL_SMALL for (int place = 0; place < kSide; ++place) {
      scores[place] = CellScore(across[place / kColumns], down[place % kColumns], sizes[b][place]);
    }
    EndStage();
    Lanes running[kSide];
    NINEFOLD_UNROLL for (int place = 0; place < kSide; ++place) {
      running[place] = boards.boxes[b].open[place];
    }
    boxes[b] = AnyOf<kSide>(running);
    const auto best =
        Add<1>(KeepHighest(scores, running), Sum<kRows>([&](int i) { return rows[b][i]; }));
    NINEFOLD_UNROLL for (int place = 0; place < kSide; ++place) places[b][place] = running[place];
    return best;
  };
  decltype(score_box(0)) best[kSide];
  for (int b = 0; b < kSide; ++b) best[b] = score_box(b);
  KeepHighest(best, boxes);
  TakeFirst(boxes, places, guess);
}

// The same, but takes the first open cell in row order, as the lesson does.
NINEFOLD_NOINLINE inline void ChooseFirst(const Boards& boards, Guess& guess) {
  auto open = [&](int row, int column) {
    return boards.boxes[row / kRows * kRows + column / kColumns]
        .open[row % kRows * kColumns + column % kColumns];
  };
  Lanes rows[kSide];
  Lanes columns[kSide] = {};
  Lanes seen = kNoLanes;
  for (int row = 0; row < kSide; ++row) {
    Lanes cells[kSide];
    NINEFOLD_UNROLL for (int column = 0; column < kSide; ++column) {
      cells[column] = open(row, column);
      columns[column] = OrAndNot(columns[column], cells[column], seen);
    }
    seen |= rows[row] = AnyOf<kSide>(cells);
  }
  const auto row = Position<kColumns, kRows>::FirstOf(rows);
  const auto column = Position<kRows, kColumns>::FirstOf(columns);
  guess.box = {row.row, column.row};
  guess.place = {row.column, column.column};
}

}  // namespace ninefold::NINEFOLD_ISA::NINEFOLD_SHAPE

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_CHOOSE_H_
