// Halves the work of counting, again and again.
//
// Take a board on which the rules have nothing more to say, and whose open cells all have two
// candidates. Each missing digit of a unit then has exactly two places. So every solution has a
// twin, which takes the other candidate in every open cell:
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
#include "engine/solvers/sliced/choose.h"

namespace ninefold::NINEFOLD_ISA {

// The lanes in which no cell has more than two candidates.
NINEFOLD_NOINLINE inline Lanes OnlyPairs(const Boards& boards) {
  Lanes more = kNoLanes;
  for (const auto& box : boards.can) {
    for (int place = 0; place < 9; ++place) {
      Lanes x[9];
      NINEFOLD_UNROLL for (int d = 0; d < 9; ++d) x[d] = box[d][place];
      const CellSize size = SizeOf(x);
      more = OrAndNot(more, size.open, size.pair);
    }
  }
  return ~more;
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
