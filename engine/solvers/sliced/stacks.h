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
    for (const Lanes bit : depth_) lanes |= bit;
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

  // A search that runs to its end leaves its stack empty; one that stops early needs this.
  NINEFOLD_NOINLINE void Clear(Lanes lanes) {
    int bits = 0;
    for (int k = 0; k < kDepthBits; ++k) {
      if (Any(depth_[k] & lanes)) bits = k + 1;
      depth_[k] &= ~lanes;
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
  int bits_in_use_ = 0;
  Lanes marks_[kDepthBits][81][9];  // [binary digit][9 * box + place][digit - 1]
};

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_STACKS_H_
