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

namespace ninefold::NINEFOLD_ISA {

// Of the nine numbers that are `running` in each lane, leaves the highest running, and returns it.
template <int kBits>
NINEFOLD_INLINE Number<kBits> KeepHighest(const Number<kBits>* numbers, Lanes* running) {
  Number<kBits> highest;
  NINEFOLD_UNROLL for (int k = kBits - 1; k >= 0; --k) {
    Lanes bits[9];
    NINEFOLD_UNROLL for (int i = 0; i < 9; ++i) bits[i] = numbers[i].bit[k];
    highest.bit[k] = AnyOfBoth(running, bits);
    NINEFOLD_UNROLL for (int i = 0; i < 9; ++i) {
      running[i] = Implying(running[i], highest.bit[k], numbers[i].bit[k]);
    }
  }
  return highest;
}

// Adds a highest binary digit.
NINEFOLD_INLINE Number<7> Above(Lanes top, const Number<6>& n) {
  return {n.bit[0], n.bit[1], n.bit[2], n.bit[3], n.bit[4], n.bit[5], top};
}

NINEFOLD_INLINE Number<2> CountOf3(Lanes a, Lanes b, Lanes c) {
  return {Xor3(a, b, c), Carry(a, b, c)};
}

// Takes the first of `boxes`, and the first of its `places`.
NINEFOLD_INLINE void TakeFirst(const Lanes* boxes, const Lanes (&places)[9][9], Guess& guess) {
  guess.box = OneOfNine::FirstOf(boxes);
  Lanes in_box[9] = {};
  for (int b = 0; b < 9; ++b) {
    const Lanes here = guess.box.Is(b);
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
      in_box[place] = OrAnd(in_box[place], here, places[b][place]);
    }
  }
  guess.place = OneOfNine::FirstOf(in_box);
}

// Sets the cell of `guess`, in every lane that has an open one.
NINEFOLD_NOINLINE inline void ChooseBest(const Boards& boards, const CellSizes& sizes,
                                         Guess& guess) {
  Number<2> rows[9][3];
  Number<2> columns[9][3];
  for (int b = 0; b < 9; ++b) {
    const Lanes* open = boards.boxes[b].open;
    NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
      rows[b][i] = CountOf3(open[3 * i], open[3 * i + 1], open[3 * i + 2]);
      columns[b][i] = CountOf3(open[i], open[i + 3], open[i + 6]);
    }
  }

  // Within a box, its own open cells count the same for all. So they are added to its best alone,
  // and those in a cell's row and column of it are taken off again, at 4 each.
  auto line_score = [](const Number<2>& own, const Number<2>& next, const Number<2>& last) {
    const Number<3> outside = Add<3>(next, last);
    return Number<4>{outside.bit[0], outside.bit[1], outside.bit[2] ^ ~own.bit[0],
                     OrAndNot(~own.bit[1], outside.bit[2], own.bit[0])};
  };
  Lanes places[9][9];
  Lanes boxes[9];
  Number<7> best[9];
  for (int b = 0; b < 9; ++b) {
    Number<4> across[3];
    Number<4> down[3];
    NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
      across[i] = line_score(rows[b][i], rows[BoxAcross(b, 1)][i], rows[BoxAcross(b, 2)][i]);
      down[i] = line_score(columns[b][i], columns[BoxDown(b, 1)][i], columns[BoxDown(b, 2)][i]);
    }
    Number<7> scores[9];
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
      const CellSize& size = sizes[b][place];
      const Number<3> pair = {kNoLanes, kNoLanes, ~size.over_two};
      scores[place] =
          Above(~size.over_three, Add<6>(Add<5>(across[place / 3], down[place % 3]), pair));
    }
    EndStage();
    Lanes running[9];
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) running[place] =
        boards.boxes[b].open[place];
    boxes[b] = AnyOf9(running);
    const Number<4> own = Add<4>(Add<3>(rows[b][0], rows[b][1]), rows[b][2]);
    const Number<5> twice = {kNoLanes, own.bit[0], own.bit[1], own.bit[2], own.bit[3]};
    best[b] = Add<7>(KeepHighest(scores, running), twice);
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) places[b][place] = running[place];
  }
  KeepHighest(best, boxes);
  TakeFirst(boxes, places, guess);
}

// The same, but takes the first open cell in row order, as the lesson does.
NINEFOLD_NOINLINE inline void ChooseFirst(const Boards& boards, Guess& guess) {
  auto open = [&](int row, int column) {
    return boards.boxes[row / 3 * 3 + column / 3].open[row % 3 * 3 + column % 3];
  };
  Lanes rows[9];
  Lanes columns[9] = {};
  Lanes seen = kNoLanes;
  for (int row = 0; row < 9; ++row) {
    Lanes cells[9];
    NINEFOLD_UNROLL for (int column = 0; column < 9; ++column) {
      cells[column] = open(row, column);
      columns[column] = OrAndNot(columns[column], cells[column], seen);
    }
    seen |= rows[row] = AnyOf9(cells);
  }
  const OneOfNine row = OneOfNine::FirstOf(rows);
  const OneOfNine column = OneOfNine::FirstOf(columns);
  guess.box = {row.row, column.row};
  guess.place = {row.column, column.column};
}

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_CHOOSE_H_
