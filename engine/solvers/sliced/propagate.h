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
// A quick pass leaves out rule 2, and so never has to look at a cell's digits together. The
// sweeps over digits stay rolled: unrolled, they overflow the CPU's cache of decoded instructions.
#ifndef NINEFOLD_ENGINE_SOLVERS_SLICED_PROPAGATE_H_
#define NINEFOLD_ENGINE_SOLVERS_SLICED_PROPAGATE_H_

#include "engine/solvers/sliced/boards.h"
#include "engine/solvers/sliced/upcoming.h"

namespace ninefold::NINEFOLD_ISA::inline NINEFOLD_SHAPE {

// What a pass saw.
struct Progress {
  Lanes alive = ~kNoLanes;         // met no contradiction
  Lanes open = kNoLanes;           // a cell is still open
  Lanes still = ~kNoLanes;         // placed no digit
  Lanes still_lately = ~kNoLanes;  // in the last third of the boxes
};

// How many candidates an open cell had when the pass came by.
struct CellSize {
  Lanes over_two;
  Lanes over_three;
};
using CellSizes = CellSize[kSide][kSide];  // [box][place]

// A box, and the others of its band and its stack.
struct Neighbourhood {
  int box;
  int across[kRows - 1];
  int down[kColumns - 1];
};

// By diagonals: each box then hears from its neighbours sooner than in row order.
struct BoxOrder {
  constexpr BoxOrder() {
    for (int step = 0; step < kSide; ++step) {
      const int band = step % kColumns;
      Neighbourhood& at = boxes[step];
      at.box = kRows * band + (step / kColumns + band) % kRows;
      for (int i = 1; i < kRows; ++i) at.across[i - 1] = BoxAcross(at.box, i);
      for (int i = 1; i < kColumns; ++i) at.down[i - 1] = BoxDown(at.box, i);
    }
  }

  Neighbourhood boxes[kSide] = {};
};
inline constexpr BoxOrder kBoxOrder;

// Sets free[i] to whether the other boxes of a band or stack can share out the lines other than i.
template <int kCount>
NINEFOLD_INLINE void ShareOutLines(const Lanes* const* others, Lanes* free) {
  constexpr unsigned kAll = (1 << kCount) - 1;
  Lanes ways[kAll];  // [set of lines]: the first boxes can take exactly those
  NINEFOLD_UNROLL for (unsigned set = 1; set < kAll; ++set) {
    const Lanes* const last = others[__builtin_popcount(set) - 1];
    NINEFOLD_UNROLL for (int i = 0; i < kCount; ++i) {
      const unsigned rest = set & ~(1U << i);
      if (rest == set) continue;
      ways[set] = rest == 0               ? last[i]
                  : rest % (1U << i) == 0 ? last[i] & ways[rest]
                                          : OrAnd(ways[set], last[i], ways[rest]);
    }
  }
  NINEFOLD_UNROLL for (int i = 0; i < kCount; ++i) free[i] = ways[kAll ^ 1 << i];
}

// Rule 1: the places of a box that digit d + 1 can take, if they are open.
template <bool kMarked>
NINEFOLD_INLINE void FindPlaces(const Boards& boards, const Neighbourhood& at, int d, Lanes* can) {
  const Lanes* across[kRows - 1];
  const Lanes* down[kColumns - 1];
  NINEFOLD_UNROLL for (int i = 0; i + 1 < kRows; ++i) across[i] = boards.boxes[at.across[i]].has[d];
  NINEFOLD_UNROLL for (int i = 0; i + 1 < kColumns; ++i) {
    down[i] = boards.boxes[at.down[i]].has[d] + kRows;
  }
  Lanes lines[kLines];
  ShareOutLines<kRows>(across, lines);
  ShareOutLines<kColumns>(down, lines + kRows);
  const Lanes missing = boards.boxes[at.box].missing[d];
  NINEFOLD_UNROLL for (int place = 0; place < kSide; ++place) {
    const Lanes row = lines[RowAt(place)];
    const Lanes column = lines[ColumnAt(place)];
    can[place] = kMarked ? And3(row & missing, column, boards.allowed[at.box][d][place])
                         : And3(row, missing, column);
  }
}

// Narrows digit d + 1 to `places`, and sets `lines` to theirs. Returns the lanes in which that does
// not place it. The caller closes its cell in the others.
NINEFOLD_INLINE Lanes Narrow(Box& box, int d, Lanes* places, Lanes* lines, Lanes& alive) {
  // A digit that was placed before has no place. Filling the diagonal makes it seem to be in every
  // line, so that it loses none and is not placed again.
  NINEFOLD_UNROLL for (int i = 0; i < kColumns; ++i) {
    places[i % kRows * kColumns + i] |= ~box.missing[d];
  }
  static_assert(kRows <= kColumns);
  Summarize(places, lines);
  const Lanes many = SeveralPlaces(lines);
  alive &= AnyOf<kRows>(lines);
  NINEFOLD_UNROLL for (int i = 0; i < kLines; ++i) box.has[d][i] &= lines[i];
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
  static constexpr bool kHeld = kLanes == 512 && kSide <= 9;

  static NINEFOLD_INLINE void Move(const Lanes* from, Lanes* to) {
    NINEFOLD_UNROLL for (int place = 0; kHeld && place < kSide; ++place) to[place] = from[place];
  }

  Lanes* home_;
  Lanes held_[kSide];
};

// Returns the lanes that met no contradiction.
template <bool kMarked>
NINEFOLD_NOINLINE Lanes QuickPassOf(Boards& boards) {
  Lanes alive = ~kNoLanes;
  for (const Neighbourhood& at : kBoxOrder.boxes) {
    Box& box = boards.boxes[at.box];
    OpenCells open(box);
    for (int d = 0; d < kSide; ++d) {
      Lanes places[kSide];
      Lanes lines[kLines];
      FindPlaces<kMarked>(boards, at, d, places);
      NINEFOLD_UNROLL for (int place = 0; place < kSide; ++place) places[place] &= open[place];
      const Lanes many = Narrow(box, d, places, lines, alive);
      EndStage();
      NINEFOLD_UNROLL for (int place = 0; place < kSide; ++place) {
        open[place] = DropIf(open[place], lines[RowAt(place)] & ~many, lines[ColumnAt(place)]);
      }
      EndStage();
    }
  }
  return alive;
}

// What is known of the box that a pass is at.
struct Visit {
  Lanes can[kSide]
           [kSide];     // [digit - 1][place]: the candidates; they mean nothing in a closed cell
  Lanes single[kSide];  // [place]: was open, and has one candidate
};

// Counts each cell's candidates, and closes those that have one.
NINEFOLD_INLINE void SweepCells(OpenCells& open, Visit& visit, CellSize* sizes, Progress& progress,
                                Upcoming& upcoming) {
  NINEFOLD_UNROLL_SMALL for (int place = 0; place < kSide; ++place) {
    upcoming.FetchLine();
    Lanes x[kSide];
    NINEFOLD_UNROLL for (int d = 0; d < kSide; ++d) x[d] = visit.can[d][place];
    const UpToFour count = CountUpToFour<kSide>(x);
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
  for (int d = 0; d < kSide; ++d) {
    const Lanes* can = visit.can[d];
    const Lanes naked = AnyOfBoth<kSide>(can, visit.single);
    Lanes places[kSide];
    Lanes lines[kLines];
    NINEFOLD_UNROLL for (int place = 0; place < kSide; ++place) {
      places[place] = can[place] & OrAndNot(visit.single[place], open[place], naked);
    }
    const Lanes many = Narrow(box, d, places, lines, progress.alive);
    // Two equal naked singles must kill the lane here, or its search is exponential.
    progress.alive = DropIf(progress.alive, naked, many);
    progress.still_lately &= many;
    const Lanes hidden = ~(many | naked);
    EndStage();
    NINEFOLD_UNROLL for (int place = 0; place < kSide; ++place) {
      open[place] = DropIf(open[place], can[place], hidden);
    }
    EndStage();
  }
  progress.open |= AnyOf<kSide>(&open[0]);
}

// A lane that comes out alive and not open is solved: each digit was placed after a look at those
// placed before it.
template <bool kMarked>
NINEFOLD_NOINLINE Progress PassOf(Boards& boards, CellSizes& sizes, Upcoming upcoming) {
  Progress progress;
  for (const Neighbourhood& at : kBoxOrder.boxes) {
    if (&at == &kBoxOrder.boxes[2 * kSide / 3]) {
      progress.still = progress.still_lately;
      progress.still_lately = ~kNoLanes;
    }
    Visit visit;
    for (int d = 0; d < kSide; ++d) FindPlaces<kMarked>(boards, at, d, visit.can[d]);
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
  if (boards.HasMarks()) return QuickPassOf<kTakesMarks>(boards);
  return QuickPassOf<false>(boards);
}

NINEFOLD_INLINE Progress Pass(Boards& boards, CellSizes& sizes, Upcoming upcoming) {
  if (boards.HasMarks()) return PassOf<kTakesMarks>(boards, sizes, upcoming);
  return PassOf<false>(boards, sizes, upcoming);
}

}  // namespace ninefold::NINEFOLD_ISA::NINEFOLD_SHAPE

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_PROPAGATE_H_
