// Every lane's backtracking stack.
//
// A board only loses candidates as the search deepens, so the saved boards nest, and one number
// describes a candidate in all of them: the deepest in which it is alive.
//
//    saved board   1  2  3  4      deepest    mark, at depth 4
//    candidate A   x  x  x  x         4          4 ^ 4 = 0
//    candidate B   x  x  .  .         2          2 ^ 4 = 6
//    candidate C   .  .  .  .         0          0 ^ 4 = 4
//
// What is stored is the mark: that number XOR the lane's depth. A pop restores the candidates
// marked 0. When the depth changes, either way, the living keep their 0 and the rest are XORed with
// the change. Binary digits above those of the depth are all 0, and are not even read.
#ifndef NINEFOLD_ENGINE_SOLVERS_SLICED_STACKS_H_
#define NINEFOLD_ENGINE_SOLVERS_SLICED_STACKS_H_

#include <cstring>

#include "engine/solvers/sliced/boards.h"
#include "engine/solvers/sliced/choose.h"

namespace ninefold::NINEFOLD_ISA {

class Stacks {
 public:
  // The lanes with a guess to take back.
  Lanes NotEmpty() const {
    Lanes lanes = kNoLanes;
    for (int k = 0; k < kDepthBits; ++k) lanes = OrXor(lanes, depth_[k], floor_[k]);
    return lanes;
  }

  // Saves the boards of `push` and restores those of `pop`. While the candidates are at hand, it
  // also counts them, in every lane.
  void PushAndPop(Lanes push, Lanes pop, Boards& boards, CellSizes& sizes) {
    Lanes change[kDepthBits];
    Lanes carry = push | pop;
    int bits = 0;
    for (int k = 0; k < kDepthBits; ++k) {
      if (Any(carry | (depth_[k] & pop))) bits = k + 1;
      change[k] = carry;
      carry &= depth_[k] ^ pop;
      depth_[k] ^= change[k];
    }
    SweepAtLeast<2>(bits, change, pop, boards, sizes);
  }

  // Moves the oldest saved board of each of `givers`, which has the most search left under it, to
  // the lane that is paired with it. Leaves `has` stale there.
  NINEFOLD_NOINLINE void HandOver(Lanes givers, Pairing pairing, Boards& boards) {
    const int bits = BitsOfDepth(givers);
    const Lanes takers = pairing.Forward(givers);
    for (int cell = 0; cell < 81; ++cell) {
      Lanes above_floor[9] = {};
      for (int k = 0; k < bits; ++k) {
        const Lanes depth = depth_[k];
        const Lanes floor = floor_[k];
        NINEFOLD_UNROLL for (int d = 0; d < 9; ++d) {
          above_floor[d] = Majority(marks_[k][cell][d] ^ depth, ~floor, above_floor[d]);
        }
      }
      NINEFOLD_UNROLL for (int d = 0; d < 9; ++d) {
        Lanes& can = boards.can[cell / 9][d][cell % 9];
        can = Select(takers, pairing.Forward(above_floor[d]), can);
      }
    }
    Lanes carry = givers;
    for (Lanes& bit : floor_) {
      bit ^= carry;
      carry &= ~bit;
    }
  }

  // A search that runs to its end leaves depth 0. One that stops early, or handed over, needs this.
  NINEFOLD_NOINLINE void Clear(Lanes lanes) {
    const int bits = BitsOfDepth(lanes);
    for (int k = 0; k < kDepthBits; ++k) {
      depth_[k] &= ~lanes;
      floor_[k] &= ~lanes;
    }
    for (int k = 0; k < bits; ++k) {
      for (auto& cell : marks_[k]) {
        NINEFOLD_UNROLL for (Lanes& mark : cell) mark &= ~lanes;
      }
    }
  }

 private:
  // A guess settles one of 81 cells, so this cannot overflow.
  static constexpr int kDepthBits = 7;

  int BitsOfDepth(Lanes lanes) const {
    int bits = kDepthBits;
    while (bits > 0 && !Any(depth_[bits - 1] & lanes)) --bits;
    return bits;
  }

  template <int kBits>
  void SweepAtLeast(int bits, const Lanes* change, Lanes pop, Boards& boards, CellSizes& sizes) {
    if constexpr (kBits < kDepthBits) {
      if (bits > kBits) return SweepAtLeast<kBits + 1>(bits, change, pop, boards, sizes);
    }
    // Most searches stay shallow, and never touch the memory of the higher digits.
    for (; bits_in_use_ < kBits; ++bits_in_use_) {
      std::memset(marks_[bits_in_use_], 0, sizeof marks_[0]);
    }
    Sweep<kBits>(change, pop, boards, sizes);
  }

  template <int kBits>
  NINEFOLD_NOINLINE void Sweep(const Lanes* changes, Lanes pop, Boards& boards, CellSizes& sizes) {
    Lanes change[kBits];
    NINEFOLD_UNROLL for (int k = 0; k < kBits; ++k) change[k] = changes[k];
    for (int box = 0; box < 9; ++box) {
      for (int place = 0; place < 9; ++place) {
        Lanes x[9];
        NINEFOLD_UNROLL for (int d = 0; d < 9; ++d) {
          Lanes mark[kBits];
          Lanes gone = kNoLanes;
          NINEFOLD_UNROLL for (int k = 0; k < kBits; ++k) {
            gone |= mark[k] = marks_[k][9 * box + place][d];
          }
          // The board is part of the saved one, so restoring only adds to it.
          boards.can[box][d][place] = x[d] = OrAndNot(boards.can[box][d][place], pop, gone);
          NINEFOLD_UNROLL for (int k = 0; k < kBits; ++k) {
            marks_[k][9 * box + place][d] = XorAndNot(mark[k], change[k], x[d]);
          }
        }
        sizes[box][place] = SizeOf(x);
      }
    }
  }

  Lanes depth_[kDepthBits] = {};
  Lanes floor_[kDepthBits] = {};  // how many of the oldest boards were handed over
  int bits_in_use_ = 0;
  Lanes marks_[kDepthBits][81][9];  // [binary digit][9 * box + place][digit - 1]
};

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_STACKS_H_
