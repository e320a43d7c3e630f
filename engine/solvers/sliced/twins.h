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

namespace ninefold::NINEFOLD_ISA::inline NINEFOLD_SHAPE {

// The lanes in which no open cell has more than two candidates.
NINEFOLD_NOINLINE inline Lanes OnlyPairs(const Boards& boards, const CellSizes& sizes) {
  Lanes more = kNoLanes;
  for (int b = 0; b < kSide; ++b) {
    NINEFOLD_UNROLL for (int place = 0; place < kSide; ++place) {
      more = OrAnd(more, boards.boxes[b].open[place], sizes[b][place].over_two);
    }
  }
  return ~more;
}

// `lines(chute, k)` are a digit's lines in box k of a band or stack. A box adds one place to each
// of two lines, or else two places to one.
template <int kCount, class Lines>
NINEFOLD_INLINE Lanes OddInSomeLine(Lines lines, int chute) {
  Lanes parity[kCount - 1] = {};  // those settle the last
  NINEFOLD_UNROLL for (int k = 0; k < kCount; ++k) {
    const Lanes* has = lines(chute, k);
    const Lanes spread = SeveralOf<kCount>(has);
    NINEFOLD_UNROLL for (int i = 0; i + 1 < kCount; ++i) parity[i] ^= has[i] & spread;
  }
  return AnyOf<kCount - 1>(parity);
}

// The lanes in which each missing digit has an even number of places in every row and column,
// given that it has two in every box that misses it.
NINEFOLD_NOINLINE inline Lanes EvenInEveryLine(const Boards& boards) {
  Lanes odd = kNoLanes;
  for (int d = 0; d < kSide; ++d) {
    auto band = [&](int i, int k) { return boards.boxes[kRows * i + k].has[d]; };
    auto stack = [&](int i, int k) { return boards.boxes[i + kRows * k].has[d] + kRows; };
    NINEFOLD_UNROLL for (int i = 0; i < kColumns; ++i) odd |= OddInSomeLine<kRows>(band, i);
    NINEFOLD_UNROLL for (int i = 0; i < kRows; ++i) odd |= OddInSomeLine<kColumns>(stack, i);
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

}  // namespace ninefold::NINEFOLD_ISA::NINEFOLD_SHAPE

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_TWINS_H_
