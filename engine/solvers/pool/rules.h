// The three rules of sliced/propagate.h on boards that hold every candidate, and a fourth. A
// segment, the three cells that a row or column shares with a box, holds exactly three digits:
//
//     123  1237 1238     If 1, 2 and 3 have no other     12   23   13     If a segment has no
//      .    .    .       place in the box, the segment   145  245  .      other candidates, the
//      .    .    .       loses 7 and 8.                  .    .    356    box loses 1, 2 and 3.
//
// Givens seldom leave such a pattern that singles would not settle. Pencil marks often do.
#ifndef NINEFOLD_ENGINE_SOLVERS_POOL_RULES_H_
#define NINEFOLD_ENGINE_SOLVERS_POOL_RULES_H_
#include "engine/core/geometry.h"
#include "engine/solvers/pool/planes.h"
#include "engine/solvers/sliced/boards.h"

namespace ninefold::NINEFOLD_ISA {

class Rules {
 public:
  // What a pass saw.
  struct Seen {
    Lanes alive = ~kNoLanes;  // met no contradiction
    Lanes open = kNoLanes;    // a cell had several candidates
    Lanes moved = kNoLanes;   // a digit lost a row or a column of one of the last boxes
  };

  NINEFOLD_NOINLINE void Start(CandidatePlanes& planes) {
    for (int box = 0; box < 9; ++box) {
      const BoxView can = BoxIn(planes, box);
      for (int d = 0; d < 9; ++d) {
        Lanes x[9];
        NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) x[place] = can(d, place);
        Summarize(x, has_[box][d]);
      }
    }
  }

  // A lane that comes out alive and not open is solved: each box was checked against the final
  // state of those before it.
  template <bool kSegments>
  NINEFOLD_NOINLINE Seen Pass(CandidatePlanes& planes) {
    static constexpr int kOrder[9] = {0, 4, 8, 1, 5, 6, 2, 3, 7};
    Seen seen;
    for (const int box : kOrder) {
      if (box == kOrder[6]) seen.moved = kNoLanes;
      const BoxView can = BoxIn(planes, box);
      Lanes lines[9][6];
      Singles singles;
      if constexpr (kSegments) {
        for (int d = 0; d < 9; ++d) {
          ShareOut(box, d, lines[d]);
          NINEFOLD_UNROLL for (int i = 0; i < 6; ++i) lines[d][i] &= has_[box][d][i];
        }
        EndStage();
        SweepSegments(lines, seen);
        EndStage();
        for (int d = 0; d < 9; ++d) KeepLines(can, d, lines[d], singles);
      } else {
        for (int d = 0; d < 9; ++d) {
          ShareOut(box, d, lines[0]);
          KeepLines(can, d, lines[0], singles);
        }
      }
      EndStage();
      SweepCells(can, singles, seen);
      EndStage();
      SweepSingles(can, has_[box], singles, seen);
    }
    return seen;
  }

 private:
  struct BoxView {
    Lanes* corner;
    NINEFOLD_INLINE Lanes& operator()(int d, int place) const {
      return corner[9 * CellInBox(0, place) + d];
    }
  };

  struct Singles {
    Lanes many_places[9];  // by digit
    Lanes hidden[9] = {};  // by place: some digit has no other place
    Lanes open[9];         // by place: several candidates, and no hidden single
  };

  static NINEFOLD_INLINE BoxView BoxIn(CandidatePlanes& planes, int box) {
    return {planes.can + 9 * CellInBox(box, 0)};
  }

  // The lines of the box that the rest of its band and stack can leave to a digit.
  NINEFOLD_INLINE void ShareOut(int box, int d, Lanes* lines) const {
    const Lanes* left = has_[BoxAcross(box, 1)][d];
    const Lanes* right = has_[BoxAcross(box, 2)][d];
    const Lanes* above = has_[BoxDown(box, 1)][d] + 3;
    const Lanes* below = has_[BoxDown(box, 2)][d] + 3;
    NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
      const int j = (i + 1) % 3;
      const int k = (i + 2) % 3;
      lines[i] = OrAnd(left[j] & right[k], left[k], right[j]);
      lines[3 + i] = OrAnd(above[j] & below[k], above[k], below[j]);
    }
  }

  static NINEFOLD_INLINE void SweepSegments(Lanes (&lines)[9][6], Seen& seen) {
    NINEFOLD_UNROLL for (int first = 0; first < 6; first += 3) {
      NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
        const int own = first + i;
        const int next = first + (i + 1) % 3;
        const int last = first + (i + 2) % 3;
        Lanes x[9];
        NINEFOLD_UNROLL for (int d = 0; d < 9; ++d) x[d] = lines[d][own];
        const UpToFour may = CountUpToFour<9>(x);
        NINEFOLD_UNROLL for (int d = 0; d < 9; ++d) {
          const Lanes taken = x[d] & ~may.four;
          x[d] = ~((lines[d][next] &= ~taken) | (lines[d][last] &= ~taken));
        }
        const UpToFour must = CountUpToFour<9>(x);
        NINEFOLD_UNROLL for (int d = 0; d < 9; ++d) lines[d][own] &= x[d] | ~must.three;
        seen.alive &= may.three & ~must.four;
        EndStage();
      }
    }
  }

  // Also finds the hidden singles, which the later digits at once make way for.
  static NINEFOLD_INLINE void KeepLines(BoxView can, int d, const Lanes* lines, Singles& singles) {
    Lanes x[9];
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
      can(d, place) = x[place] =
          And3(can(d, place), lines[place / 3], lines[3 + place % 3]) & ~singles.hidden[place];
    }
    const Lanes many = singles.many_places[d] = SeveralOf<9>(x);
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
      singles.hidden[place] = OrAndNot(singles.hidden[place], x[place], many);
    }
  }

  static NINEFOLD_INLINE void SweepCells(BoxView can, Singles& singles, Seen& seen) {
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
      const Lanes* x = &can(0, place);
      singles.open[place] = SeveralOf<9>(x) & ~singles.hidden[place];
      seen.alive &= AnyOf<9>(x);
      seen.open |= singles.open[place];
    }
  }

  static NINEFOLD_INLINE void SweepSingles(BoxView can, Lanes (&has)[9][6], const Singles& singles,
                                           Seen& seen) {
    for (int d = 0; d < 9; ++d) {
      Lanes x[9];
      Lanes placed = kNoLanes;
      NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
        x[place] = DropIf(can(d, place), singles.hidden[place], singles.many_places[d]);
        placed = OrAndNot(placed, x[place], singles.open[place]);
      }
      NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
        can(d, place) = x[place] = DropIf(x[place], placed, singles.open[place]);
      }
      Lanes lines[6];
      Summarize(x, lines);
      NINEFOLD_UNROLL for (int i = 0; i < 6; ++i) {
        seen.moved = OrXor(seen.moved, has[d][i], lines[i]);
        has[d][i] = lines[i];
      }
      seen.alive =
          DropIf(seen.alive & Or3(lines[0], lines[1], lines[2]), placed, SeveralPlaces(lines));
    }
  }

  Lanes has_[9][9][6];  // [box][digit - 1][row, then column]
};

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_SOLVERS_POOL_RULES_H_
