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
// The outer loops stay rolled: unrolled, a pass overflows the CPU's cache of decoded instructions.
#ifndef NINEFOLD_ENGINE_SOLVERS_SLICED_PROPAGATE_H_
#define NINEFOLD_ENGINE_SOLVERS_SLICED_PROPAGATE_H_

#include "engine/solvers/sliced/boards.h"

namespace ninefold::NINEFOLD_ISA {

// What a pass saw.
struct Progress {
  Lanes alive = ~kNoLanes;  // met no contradiction
  Lanes open = kNoLanes;    // a cell had several candidates
  Lanes moved = kNoLanes;   // a digit lost a row or a column of some box
};

NINEFOLD_INLINE Lanes CanShareOut(const Lanes* p, const Lanes* q, int taken) {
  const int j = (taken + 1) % 3;
  const int k = (taken + 2) % 3;
  return OrAnd(p[j] & q[k], p[k], q[j]);
}

NINEFOLD_INLINE void ApplyBandAndStack(Boards& boards, int box, Lanes* many_places) {
  const auto& left = boards.has[box / 3 * 3 + (box + 1) % 3];
  const auto& right = boards.has[box / 3 * 3 + (box + 2) % 3];
  const auto& above = boards.has[(box + 3) % 9];
  const auto& below = boards.has[(box + 6) % 9];
  auto& can = boards.can[box];
  for (int d = 0; d < 9; ++d) {
    Lanes rows[3];
    Lanes columns[3];
    Lanes x[9];
    NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
      rows[i] = CanShareOut(left[d], right[d], i);
      columns[i] = CanShareOut(above[d] + 3, below[d] + 3, i);
    }
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
      can[d][place] = x[place] = And3(can[d][place], rows[place / 3], columns[place % 3]);
    }
    many_places[d] = SeveralOf9(x);
  }
}

NINEFOLD_INLINE void ApplyHiddenSingles(Lanes (&can)[9][9], const Lanes* many_places,
                                        Lanes* many_digits, Progress& progress) {
  for (int place = 0; place < 9; ++place) {
    Lanes x[9];
    Lanes hidden = kNoLanes;
    NINEFOLD_UNROLL for (int d = 0; d < 9; ++d) {
      x[d] = can[d][place];
      hidden = OrAndNot(hidden, x[d], many_places[d]);
    }
    NINEFOLD_UNROLL for (int d = 0; d < 9; ++d) {
      can[d][place] = x[d] = DropIf(x[d], hidden, many_places[d]);
    }
    many_digits[place] = SeveralOf9(x);
    progress.alive = DropIf(progress.alive & AnyOf9(x), hidden, many_digits[place]);
    progress.open |= many_digits[place];
  }
}

NINEFOLD_INLINE void ApplyNakedSingles(Lanes (&can)[9][9], Lanes (&has)[9][6],
                                       const Lanes* many_digits, Progress& progress) {
  for (int d = 0; d < 9; ++d) {
    Lanes x[9];
    Lanes naked = kNoLanes;
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
      x[place] = can[d][place];
      naked = OrAndNot(naked, x[place], many_digits[place]);
    }
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
      can[d][place] = x[place] = DropIf(x[place], naked, many_digits[place]);
    }
    Lanes lines[6];
    Summarize(x, lines);
    NINEFOLD_UNROLL for (int i = 0; i < 6; ++i) {
      progress.moved = OrXor(progress.moved, has[d][i], lines[i]);
      has[d][i] = lines[i];
    }
    // Two equal naked singles must kill the lane here, or its search is exponential.
    const Lanes twice =
        Majority(lines[0], lines[1], lines[2]) | Majority(lines[3], lines[4], lines[5]);
    progress.alive = DropIf(progress.alive & Or3(lines[0], lines[1], lines[2]), naked, twice);
  }
}

// A lane that comes out alive and not open is solved: each box was checked against the final state
// of those before it.
NINEFOLD_NOINLINE inline Progress Pass(Boards& boards) {
  Progress progress;
  for (int box = 0; box < 9; ++box) {
    Lanes many_places[9];  // by digit
    Lanes many_digits[9];  // by place
    ApplyBandAndStack(boards, box, many_places);
    EndStage();
    ApplyHiddenSingles(boards.can[box], many_places, many_digits, progress);
    EndStage();
    ApplyNakedSingles(boards.can[box], boards.has[box], many_digits, progress);
  }
  return progress;
}

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_PROPAGATE_H_
