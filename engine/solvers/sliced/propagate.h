// A pass: three rules, applied to each box in turn, in straight-line logic.
//
// 1. Bands and stacks. A digit can take a row of this box only if the band's other two boxes can
//    share out the other two rows:
//
//        this   left  right          this   left  right
//         ?      .      .             ?      .      .        That covers row conflicts, pointing
//         .     has     .      or     .      .     has       and claiming. Columns are alike.
//         .      .     has            .     has     .
//
// 2. Hidden singles. A digit with one place in the box clears the other digits from that cell.
// 3. Naked singles. A cell with one candidate clears that digit from the rest of the box.
//
// Stores limit a pass more than logic does, so only two of a box's three sweeps write to it. Those
// two stay rolled: unrolled, a pass overflows the CPU's cache of decoded instructions.
#ifndef NINEFOLD_ENGINE_SOLVERS_SLICED_PROPAGATE_H_
#define NINEFOLD_ENGINE_SOLVERS_SLICED_PROPAGATE_H_

#include "engine/solvers/sliced/boards.h"
#include "engine/solvers/sliced/upcoming.h"

namespace ninefold::NINEFOLD_ISA {

// What a pass saw.
struct Progress {
  Lanes alive = ~kNoLanes;        // met no contradiction
  Lanes open = kNoLanes;          // a cell had several candidates
  Lanes moved = kNoLanes;         // a digit lost a row or a column of some box
  Lanes moved_lately = kNoLanes;  // of one of the last three boxes
};

NINEFOLD_INLINE Lanes CanShareOut(const Lanes* p, const Lanes* q, int taken) {
  const int j = (taken + 1) % 3;
  const int k = (taken + 2) % 3;
  return OrAnd(p[j] & q[k], p[k], q[j]);
}

// What the first two sweeps of a box learn for the third.
struct Singles {
  Lanes many_places[9];  // by digit
  Lanes hidden[9] = {};  // by place: some digit has no other place
  Lanes open[9];         // by place: several candidates, and no hidden single
};

// Applies rule 1, and finds the hidden singles, which the later digits at once make way for.
NINEFOLD_INLINE void SweepBandAndStack(Boards& boards, int box, Singles& singles) {
  const auto& left = boards.has[box / 3 * 3 + (box + 1) % 3];
  const auto& right = boards.has[box / 3 * 3 + (box + 2) % 3];
  const auto& above = boards.has[(box + 3) % 9];
  const auto& below = boards.has[(box + 6) % 9];
  auto& can = boards.can[box];
  for (int d = 0; d < 9; ++d) {
    Lanes rows[3];
    Lanes columns[3];
    NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
      rows[i] = CanShareOut(left[d], right[d], i);
      columns[i] = CanShareOut(above[d] + 3, below[d] + 3, i);
    }
    Lanes x[9];
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
      can[d][place] = x[place] =
          And3(can[d][place], rows[place / 3], columns[place % 3]) & ~singles.hidden[place];
    }
    const Lanes many = singles.many_places[d] = SeveralOf9(x);
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
      singles.hidden[place] = OrAndNot(singles.hidden[place], x[place], many);
    }
  }
}

// Finds the naked singles.
NINEFOLD_INLINE void SweepCells(const Lanes (&can)[9][9], Singles& singles, Progress& progress,
                                Upcoming& upcoming) {
  NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
    upcoming.FetchLine();
    Lanes x[9];
    NINEFOLD_UNROLL for (int d = 0; d < 9; ++d) x[d] = can[d][place];
    singles.open[place] = SeveralOf9(x) & ~singles.hidden[place];
    progress.alive &= AnyOf9(x);
    progress.open |= singles.open[place];
  }
}

// Applies rules 2 and 3, and tells the neighbours.
NINEFOLD_INLINE void SweepSingles(Lanes (&can)[9][9], Lanes (&has)[9][6], const Singles& singles,
                                  Progress& progress) {
  for (int d = 0; d < 9; ++d) {
    Lanes x[9];
    Lanes placed = kNoLanes;
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
      x[place] = DropIf(can[d][place], singles.hidden[place], singles.many_places[d]);
      placed = OrAndNot(placed, x[place], singles.open[place]);
    }
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
      can[d][place] = x[place] = DropIf(x[place], placed, singles.open[place]);
    }
    Lanes lines[6];
    Summarize(x, lines);
    NINEFOLD_UNROLL for (int i = 0; i < 6; ++i) {
      progress.moved_lately = OrXor(progress.moved_lately, has[d][i], lines[i]);
      has[d][i] = lines[i];
    }
    // Two equal naked singles must kill the lane here, or its search is exponential.
    const Lanes twice =
        Majority(lines[0], lines[1], lines[2]) | Majority(lines[3], lines[4], lines[5]);
    progress.alive = DropIf(progress.alive & Or3(lines[0], lines[1], lines[2]), placed, twice);
  }
}

// A lane that comes out alive and not open is solved: each box was checked against the final state
// of those before it.
NINEFOLD_NOINLINE inline Progress Pass(Boards& boards, Upcoming upcoming) {
  // By diagonals: each box then hears from its neighbours sooner than in row order.
  static constexpr int kOrder[9] = {0, 4, 8, 1, 5, 6, 2, 3, 7};
  Progress progress;
  for (const int box : kOrder) {
    if (box == kOrder[6]) {
      progress.moved = progress.moved_lately;
      progress.moved_lately = kNoLanes;
    }
    Singles singles;
    SweepBandAndStack(boards, box, singles);
    EndStage();
    SweepCells(boards.can[box], singles, progress, upcoming);
    EndStage();
    SweepSingles(boards.can[box], boards.has[box], singles, progress);
  }
  progress.moved |= progress.moved_lately;
  return progress;
}

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_PROPAGATE_H_
