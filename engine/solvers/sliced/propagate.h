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
// 2. Naked singles. A cell with one candidate clears that digit from the rest of the box.
// 3. Hidden singles. A digit with one place in the box is placed there.
//
// A quick pass leaves out rule 2, and so never has to look at a cell's nine digits together. The
// sweeps over digits stay rolled: unrolled, they overflow the CPU's cache of decoded instructions.
#ifndef NINEFOLD_ENGINE_SOLVERS_SLICED_PROPAGATE_H_
#define NINEFOLD_ENGINE_SOLVERS_SLICED_PROPAGATE_H_

#include "engine/solvers/sliced/boards.h"
#include "engine/solvers/sliced/upcoming.h"

namespace ninefold::NINEFOLD_ISA {

// What a pass saw.
struct Progress {
  Lanes alive = ~kNoLanes;         // met no contradiction
  Lanes open = kNoLanes;           // a cell is still open
  Lanes still = ~kNoLanes;         // placed no digit
  Lanes still_lately = ~kNoLanes;  // in the last three boxes
};

// How many candidates an open cell had when the pass came by.
struct CellSize {
  Lanes over_two;
  Lanes over_three;
};
using CellSizes = CellSize[9][9];  // [box][place]

// A box, and the others of its band and its stack.
struct Neighbourhood {
  int box;
  int left = BoxAcross(box, 1);
  int right = BoxAcross(box, 2);
  int above = BoxDown(box, 1);
  int below = BoxDown(box, 2);
};

// By diagonals: each box then hears from its neighbours sooner than in row order.
constexpr Neighbourhood kBoxOrder[9] = {{0}, {4}, {8}, {1}, {5}, {6}, {2}, {3}, {7}};

NINEFOLD_INLINE Lanes CanShareOut(const Lanes* p, const Lanes* q, int taken) {
  const int j = (taken + 1) % 3;
  const int k = (taken + 2) % 3;
  return OrAnd(p[j] & q[k], p[k], q[j]);
}

// Rule 1: the places of a box that digit d + 1 can take, if they are open.
template <bool kMarked>
NINEFOLD_INLINE void FindPlaces(const Boards& boards, const Neighbourhood& at, int d, Lanes* can) {
  auto has = [&](int box) { return boards.boxes[box].has[d]; };
  Lanes rows[3];
  Lanes columns[3];
  NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
    rows[i] = CanShareOut(has(at.left), has(at.right), i);
    columns[i] = CanShareOut(has(at.above) + 3, has(at.below) + 3, i);
  }
  const Lanes missing = boards.boxes[at.box].missing[d];
  NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
    const Lanes row = rows[place / 3];
    const Lanes column = columns[place % 3];
    can[place] = kMarked ? And3(row & missing, column, boards.allowed[at.box][d][place])
                         : And3(row, missing, column);
  }
}

// Narrows digit d + 1 to `places`, and sets `lines` to theirs. Returns the lanes in which that does
// not place it. The caller closes its cell in the others.
NINEFOLD_INLINE Lanes Narrow(Box& box, int d, Lanes* places, Lanes* lines, Lanes& alive) {
  // A digit that was placed before has no place. Filling the diagonal makes it seem to be in every
  // line, so that it loses none and is not placed again.
  NINEFOLD_UNROLL for (int place = 0; place < 9; place += 4) places[place] |= ~box.missing[d];
  Summarize(places, lines);
  const Lanes many = SeveralPlaces(lines);
  alive &= Or3(lines[0], lines[1], lines[2]);
  NINEFOLD_UNROLL for (int i = 0; i < 6; ++i) box.has[d][i] &= lines[i];
  box.missing[d] &= many;
  return many;
}

// A box's open cells, for the length of a sweep over its digits. AVX-512 has the registers to hold
// them, and its stores are slow. Narrower builds would only spill a copy.
class OpenCells {
 public:
  NINEFOLD_INLINE explicit OpenCells(Box& box) : home_(box.open) { Move(home_, held_); }
  NINEFOLD_INLINE ~OpenCells() { Move(held_, home_); }

  NINEFOLD_INLINE Lanes& operator[](int place) { return kHeld ? held_[place] : home_[place]; }

 private:
  static constexpr bool kHeld = kLanes == 512;

  static NINEFOLD_INLINE void Move(const Lanes* from, Lanes* to) {
    NINEFOLD_UNROLL for (int place = 0; kHeld && place < 9; ++place) to[place] = from[place];
  }

  Lanes* home_;
  Lanes held_[9];
};

// Returns the lanes that met no contradiction.
template <bool kMarked>
NINEFOLD_NOINLINE Lanes QuickPassOf(Boards& boards) {
  Lanes alive = ~kNoLanes;
  for (const Neighbourhood& at : kBoxOrder) {
    Box& box = boards.boxes[at.box];
    OpenCells open(box);
    for (int d = 0; d < 9; ++d) {
      Lanes places[9];
      Lanes lines[6];
      FindPlaces<kMarked>(boards, at, d, places);
      NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) places[place] &= open[place];
      const Lanes many = Narrow(box, d, places, lines, alive);
      EndStage();
      NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
        open[place] = DropIf(open[place], lines[place / 3] & ~many, lines[3 + place % 3]);
      }
      EndStage();
    }
  }
  return alive;
}

// What is known of the box that a pass is at.
struct Visit {
  Lanes can[9][9];  // [digit - 1][place]: the candidates; they mean nothing in a closed cell
  Lanes single[9];  // [place]: was open, and has one candidate
};

// Counts each cell's candidates, and closes those that have one.
NINEFOLD_INLINE void SweepCells(OpenCells& open, Visit& visit, CellSize* sizes, Progress& progress,
                                Upcoming& upcoming) {
  NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
    upcoming.FetchLine();
    Lanes x[9];
    NINEFOLD_UNROLL for (int d = 0; d < 9; ++d) x[d] = visit.can[d][place];
    const UpToFour count = CountOf9(x);
    sizes[place] = {count.three, count.four};
    progress.alive = DropIf(progress.alive, open[place], ~count.one);
    visit.single[place] = open[place] & ~count.two;
    open[place] &= count.two;
    EndStage();
  }
}

// Rules 2 and 3. A hidden single closes its cell at once, which may leave one for a later digit.
NINEFOLD_INLINE void SweepDigits(Box& box, OpenCells& open, const Visit& visit,
                                 Progress& progress) {
  for (int d = 0; d < 9; ++d) {
    const Lanes* can = visit.can[d];
    const Lanes naked = AnyOfBoth(can, visit.single);
    Lanes places[9];
    Lanes lines[6];
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
      places[place] = can[place] & OrAndNot(visit.single[place], open[place], naked);
    }
    const Lanes many = Narrow(box, d, places, lines, progress.alive);
    // Two equal naked singles must kill the lane here, or its search is exponential.
    progress.alive = DropIf(progress.alive, naked, many);
    progress.still_lately &= many;
    const Lanes hidden = ~(many | naked);
    EndStage();
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
      open[place] = DropIf(open[place], can[place], hidden);
    }
    EndStage();
  }
  progress.open |= AnyOf9(&open[0]);
}

// A lane that comes out alive and not open is solved: each digit was placed after a look at those
// placed before it.
template <bool kMarked>
NINEFOLD_NOINLINE Progress PassOf(Boards& boards, CellSizes& sizes, Upcoming upcoming) {
  Progress progress;
  for (const Neighbourhood& at : kBoxOrder) {
    if (&at == &kBoxOrder[6]) {
      progress.still = progress.still_lately;
      progress.still_lately = ~kNoLanes;
    }
    Visit visit;
    for (int d = 0; d < 9; ++d) FindPlaces<kMarked>(boards, at, d, visit.can[d]);
    EndStage();
    OpenCells open(boards.boxes[at.box]);
    SweepCells(open, visit, sizes[at.box], progress, upcoming);
    SweepDigits(boards.boxes[at.box], open, visit, progress);
  }
  // Returned by parts, it stays in registers until here.
  return {progress.alive, progress.open, progress.still & progress.still_lately,
          progress.still_lately};
}

NINEFOLD_INLINE Lanes QuickPass(Boards& boards) {
  return boards.marked ? QuickPassOf<true>(boards) : QuickPassOf<false>(boards);
}

NINEFOLD_INLINE Progress Pass(Boards& boards, CellSizes& sizes, Upcoming upcoming) {
  return (boards.marked ? PassOf<true> : PassOf<false>)(boards, sizes, upcoming);
}

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_PROPAGATE_H_
