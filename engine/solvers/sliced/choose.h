// Where each lane guesses. The choice depends on the board alone, so a lane that backtracks makes
// it again, and no decision is stored.
//
//    . . . | c . . | . . .      The cell with the fewest candidates (2, 3 or more) wins, then the
//    . . . | c . . | . . .      one whose peers weigh most. An open peer weighs 1, and 2 if it has
//    . . . | c . . | . . .      only two candidates, because a guess may then decide it. Peers in
//    r r r | ? b b | r r r      the cell's own box count half: a guess that reaches other boxes
//    . . . | b b b | . . .      fails sooner.
//    . . . | b b b | . . .
//    . . . | c . . | . . .
//    . . . | c . . | . . .
//    . . . | c . . | . . .
#ifndef NINEFOLD_ENGINE_SOLVERS_SLICED_CHOOSE_H_
#define NINEFOLD_ENGINE_SOLVERS_SLICED_CHOOSE_H_

#include "engine/core/geometry.h"
#include "engine/solvers/sliced/boards.h"

namespace ninefold::NINEFOLD_ISA {

// How many candidates a cell has.
struct CellSize {
  Lanes open;  // two or more
  Lanes few;   // two or three
  Lanes pair;  // two
};

using CellSizes = CellSize[9][9];  // [box][place]
using ChosenCells = Lanes[9][9];   // [box][place]

NINEFOLD_INLINE CellSize SizeOf(const Lanes* x) {
  Lanes ones[3];
  Lanes twos[3];
  NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
    ones[i] = Xor3(x[3 * i], x[3 * i + 1], x[3 * i + 2]);
    twos[i] = Carry(x[3 * i], x[3 * i + 1], x[3 * i + 2]);
  }
  const Lanes carry = Carry(ones[0], ones[1], ones[2]);
  const Lanes some = Or3(twos[0], twos[1], twos[2]);
  const Lanes four = OrAnd(Majority(twos[0], twos[1], twos[2]), some, carry);
  const Lanes open = some | carry;
  const Lanes few = open & ~four;
  return {open, few, few & ~Xor3(ones[0], ones[1], ones[2])};
}

NINEFOLD_INLINE Number<3> WeightOf(const CellSize& a, const CellSize& b, const CellSize& c) {
  const Number<2> open = {Xor3(a.open, b.open, c.open), Carry(a.open, b.open, c.open)};
  const Number<2> pairs = {Xor3(a.pair, b.pair, c.pair), Carry(a.pair, b.pair, c.pair)};
  return Add<3>(open, pairs);
}

// Of the cells marked for each lane, keeps the last. Returns the lanes that have none.
NINEFOLD_INLINE Lanes KeepLast(Lanes lanes, ChosenCells& chosen) {
  for (int box = 8; box >= 0; --box) {
    NINEFOLD_UNROLL for (int place = 8; place >= 0; --place) {
      chosen[box][place] &= lanes;
      lanes &= ~chosen[box][place];
    }
  }
  return lanes;
}

// Marks one open cell for each of `lanes`. Returns the lanes that have none.
NINEFOLD_NOINLINE inline Lanes ChooseBest(Lanes lanes, const CellSizes& sizes,
                                          ChosenCells& chosen) {
  Number<3> rows[9][3];
  Number<3> columns[9][3];
  for (int box = 0; box < 9; ++box) {
    const CellSize* cell = sizes[box];
    NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
      rows[box][i] = WeightOf(cell[3 * i], cell[3 * i + 1], cell[3 * i + 2]);
      columns[box][i] = WeightOf(cell[i], cell[i + 3], cell[i + 6]);
    }
  }

  constexpr int kScoreBits = 8;
  Lanes best[kScoreBits] = {};
  for (int box = 0; box < 9; ++box) {
    const Number<5> own = Add<5>(Add<4>(rows[box][0], rows[box][1]), rows[box][2]);
    const Number<4> half = {own.bit[1], own.bit[2], own.bit[3], own.bit[4]};
    Number<5> across[3];
    Number<4> down[3];
    NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
      const int band = box / 3 * 3;
      across[i] =
          Add<5>(Add<4>(rows[band + (box + 1) % 3][i], rows[band + (box + 2) % 3][i]), half);
      down[i] = Add<4>(columns[(box + 3) % 9][i], columns[(box + 6) % 9][i]);
    }
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
      const CellSize& size = sizes[box][place];
      const Number<6> peers = Add<6>(across[place / 3], down[place % 3]);
      const Lanes score[kScoreBits] = {peers.bit[0], peers.bit[1], peers.bit[2], peers.bit[3],
                                       peers.bit[4], peers.bit[5], size.few,     size.pair};
      Lanes worse = best[0] & ~score[0];
      NINEFOLD_UNROLL for (int k = 1; k < kScoreBits; ++k) {
        worse = Logic(score[k], best[k], worse,
                      [](auto a, auto b, auto c) { return c ^ ((b ^ c) & (a ^ b)); });
      }
      const Lanes wins = size.open & ~worse;
      NINEFOLD_UNROLL for (int k = 0; k < kScoreBits; ++k) best[k] =
          Select(wins, score[k], best[k]);
      chosen[box][place] = wins;
    }
  }
  return KeepLast(lanes, chosen);
}

// The same, but takes the first open cell in row order, as the lesson does.
NINEFOLD_NOINLINE inline Lanes ChooseFirst(Lanes lanes, const CellSizes& sizes,
                                           ChosenCells& chosen) {
  for (int row = 0; row < 9; ++row) {
    NINEFOLD_UNROLL for (int column = 0; column < 9; ++column) {
      const int box = row / 3 * 3 + column / 3;
      const int place = row % 3 * 3 + column % 3;
      chosen[box][place] = lanes & sizes[box][place].open;
      lanes &= ~sizes[box][place].open;
    }
  }
  return lanes;
}

// In the chosen cells, `rule_out` lanes drop the lowest candidate, and the others keep only that.
NINEFOLD_NOINLINE inline void Guess(Boards& boards, const ChosenCells& chosen, Lanes rule_out) {
  for (int box = 0; box < 9; ++box) {
    Lanes past_lowest[9] = {};
    for (int d = 0; d < 9; ++d) {
      Lanes x[9];
      NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
        const Lanes before = boards.can[box][d][place];
        boards.can[box][d][place] = x[place] =
            DropIf(before, chosen[box][place], past_lowest[place] ^ rule_out);
        past_lowest[place] |= before;
      }
      Summarize(x, boards.has[box][d]);
    }
  }
}

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_CHOOSE_H_
