// Halves the work of counting, again and again.
//
// Take a board whose open cells all have two candidates, and on which each missing digit of a unit
// has two places. Every solution has a twin, which takes the other candidate in every open cell:
//
//    1|2  1|2        1  2        2  1
//    1|2  1|2   ->   2  1   or   1  2
//
// The two sides of any guess therefore have equally many solutions. A lane searches one side, with
// no push, and counts what it finds twice. Its later boards are of the same kind, until it pops.
#ifndef NINEFOLD_ENGINE_SOLVERS_SLICED_TWINS_H_
#define NINEFOLD_ENGINE_SOLVERS_SLICED_TWINS_H_

#include <cstdint>

#include "engine/solvers/sliced/boards.h"
#include "engine/solvers/sliced/propagate.h"

namespace ninefold::NINEFOLD_ISA {

// The lanes in which no open cell has more than two candidates.
NINEFOLD_NOINLINE inline Lanes OnlyPairs(const Boards& boards, const CellSizes& sizes) {
  Lanes more = kNoLanes;
  for (int b = 0; b < 9; ++b) {
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
      more = OrAnd(more, boards.boxes[b].open[place], sizes[b][place].over_two);
    }
  }
  return ~more;
}

// The lanes in which each missing digit has an even number of places in every row and column,
// given that it has two in every box that misses it.
NINEFOLD_NOINLINE inline Lanes EvenInEveryLine(const Boards& boards) {
  Lanes odd = kNoLanes;
  for (int d = 0; d < 9; ++d) {
    NINEFOLD_UNROLL for (int chute = 0; chute < 6; ++chute) {
      Lanes parity[2] = {};  // of two lines, which settles the third
      NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
        const Lanes* has = chute < 3 ? boards.boxes[3 * chute + i].has[d]
                                     : boards.boxes[chute - 3 + 3 * i].has[d] + 3;
        parity[0] ^= has[0] & (has[1] | has[2]);
        parity[1] ^= has[1] & (has[0] | has[2]);
      }
      odd = Or3(odd, parity[0], parity[1]);
    }
  }
  return ~odd;
}

// How many solutions each lane's next one stands for.
class Twins {
 public:
  Twins() {
    for (std::uint64_t& worth : worth_) worth = 1;
  }

  std::uint64_t Worth(int lane) const { return worth_[lane]; }

  void Double(Lanes lanes) {
    ForEach(lanes, [&](int lane) { worth_[lane] *= 2; });
    doubled_ |= lanes;
  }

  void Reset(Lanes lanes) {
    ForEach(lanes & doubled_, [&](int lane) { worth_[lane] = 1; });
    doubled_ &= ~lanes;
  }

 private:
  Lanes doubled_ = kNoLanes;
  std::uint64_t worth_[kLanes];
};

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_TWINS_H_
