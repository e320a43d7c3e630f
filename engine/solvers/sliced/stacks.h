// Every lane's backtracking stack: the guesses that have digits left to try, and their boards.
//
// Of a board, only which cells were open and which digits were missing is saved. The search only
// clears those flags, so the saved boards nest, and one number describes a flag in all of them:
// the deepest in which it is set.
//
//    saved board   1  2  3  4      deepest    mark, at depth 4
//    flag A        x  x  x  x         4          4 ^ 4 = 0
//    flag B        x  x  .  .         2          2 ^ 4 = 6
//    flag C        .  .  .  .         0          0 ^ 4 = 4
//
// What is stored is the mark: that number XOR the lane's depth. A pop sets the flags marked 0. When
// the depth changes, either way, the set flags keep their 0 and the rest are XORed with the change.
// Binary digits above those of the depth are all 0, and are not even read.
#ifndef NINEFOLD_ENGINE_SOLVERS_SLICED_STACKS_H_
#define NINEFOLD_ENGINE_SOLVERS_SLICED_STACKS_H_

#include <bit>

#include "engine/solvers/sliced/boards.h"
#include "engine/solvers/sliced/guess.h"

namespace ninefold::NINEFOLD_ISA::inline NINEFOLD_SHAPE {

class Stacks {
 public:
  // The lanes with a guess to take up again.
  Lanes NotEmpty() const {
    Lanes lanes = kNoLanes;
    for (int k = 0; k < kDepthBits; ++k) lanes = OrXor(lanes, depth_[k], floor_[k]);
    return lanes;
  }

  // Copies the newest guess of each of `lanes`.
  NINEFOLD_NOINLINE void ReadTop(Lanes lanes, Guess& guess) const {
    guess.Copy(lanes, Read(lanes, depth_));
  }

  // Restores the boards of `pop`. Then saves the boards of `push`, with `guess`.
  NINEFOLD_NOINLINE void PopAndPush(Lanes pop, Lanes push, const Guess& guess, Boards& boards) {
    Lanes change[kDepthBits];
    Lanes carry = push ^ pop;
    int bits = 0;
    for (int k = 0; k < kDepthBits; ++k) {
      if (Any(carry | (depth_[k] & pop))) bits = k + 1;
      change[k] = carry;
      carry &= depth_[k] ^ pop;
      depth_[k] ^= change[k];
    }
    SweepAtLeast<2>(bits, change, pop, boards);
    ForEachLevel(push, depth_, [&](int level, Lanes lanes) {
      for (; levels_in_use_ <= level; ++levels_in_use_) guesses_[levels_in_use_] = Guess{};
      guesses_[level].Copy(lanes, guess);
    });
  }

  // Moves the oldest guess of each of `givers`, which has the most search left under it, to `guess`
  // in the lane that is paired with it, and gives that lane its board.
  NINEFOLD_NOINLINE void HandOver(Lanes givers, Pairing pairing, Boards& boards, Guess& guess) {
    const Lanes takers = pairing.Forward(givers);
    auto give = [&](Lanes& to, Lanes from) { to = Select(takers, pairing.Forward(from), to); };
    const int bits = BitsOfDepth(givers);
    for (int b = 0; b < kSide; ++b) {
      Box& box = boards.boxes[b];
      for (int i = 0; i < kSide; ++i) {
        Lanes above_floor[2] = {};
        for (int k = 0; k < bits; ++k) {
          NINEFOLD_UNROLL for (int j = 0; j < 2; ++j) {
            above_floor[j] = Majority(marks_[k][b][i][j] ^ depth_[k], ~floor_[k], above_floor[j]);
          }
        }
        give(box.open[i], above_floor[0]);
        give(box.missing[i], above_floor[1]);
        NINEFOLD_UNROLL for (Lanes& line : box.has[i]) give(line, line);
        if (!boards.HasMarks()) continue;
        NINEFOLD_UNROLL for (Lanes& allowed : boards.allowed[b][i]) give(allowed, allowed);
      }
    }
    Lanes carry = givers;
    for (Lanes& bit : floor_) {
      bit ^= carry;
      carry &= ~bit;
    }
    guess.Zip(Read(givers, floor_), give);
  }

  // A search that runs to its end leaves depth 0. One that stops early, or handed over, needs this.
  NINEFOLD_NOINLINE void Clear(Lanes lanes) {
    const int bits = BitsOfDepth(lanes);
    for (int k = 0; k < kDepthBits; ++k) {
      depth_[k] &= ~lanes;
      floor_[k] &= ~lanes;
    }
    for (int k = 0; k < bits; ++k) {
      for (auto& box : marks_[k]) {
        NINEFOLD_UNROLL for (auto& marks : box) {
          marks[0] &= ~lanes;
          marks[1] &= ~lanes;
        }
      }
    }
  }

 private:
  // A guess settles a cell, and never the last, so this cannot overflow.
  static constexpr int kDepthBits = std::bit_width(unsigned{kCells - 1});
  using Depth = Lanes[kDepthBits];

  // Calls visit(level, those of `lanes` whose `depth` is level + 1), wherever there are some.
  template <class Visit>
  static NINEFOLD_INLINE void ForEachLevel(Lanes lanes, const Depth& depth, Visit visit) {
    for (int high = 0; Any(lanes); high += 4) {
      Lanes near = lanes;
      NINEFOLD_UNROLL for (int k = 2; k < kDepthBits; ++k) {
        near &= (high >> k & 1) != 0 ? depth[k] : ~depth[k];
      }
      lanes &= ~near;
      NINEFOLD_UNROLL for (int low = 0; low < 4; ++low) {
        const Lanes here =
            And3(near, low % 2 != 0 ? depth[0] : ~depth[0], low >= 2 ? depth[1] : ~depth[1]);
        if (Any(here)) visit(high + low - 1, here);
      }
    }
  }

  NINEFOLD_INLINE Guess Read(Lanes lanes, const Depth& depth) const {
    Guess guess = {};
    ForEachLevel(lanes, depth, [&](int level, Lanes here) {
      guess.Zip(guesses_[level], [&](Lanes& to, Lanes from) { to = OrAnd(to, here, from); });
    });
    return guess;
  }

  int BitsOfDepth(Lanes lanes) const {
    int bits = kDepthBits;
    while (bits > 0 && !Any(depth_[bits - 1] & lanes)) --bits;
    return bits;
  }

  template <int kBits>
  void SweepAtLeast(int bits, const Lanes* change, Lanes pop, Boards& boards) {
    if constexpr (kBits < kDepthBits) {
      if (bits > kBits) return SweepAtLeast<kBits + 1>(bits, change, pop, boards);
    }
    // Most searches stay shallow, and never touch the memory of the higher digits.
    for (; bits_in_use_ < kBits; ++bits_in_use_) {
      __builtin_memset(marks_[bits_in_use_], 0, sizeof marks_[0]);
    }
    Sweep<kBits>(change, pop, boards);
  }

  template <int kBits>
  NINEFOLD_NOINLINE void Sweep(const Lanes* changes, Lanes pop, Boards& boards) {
    Lanes change[kBits];
    NINEFOLD_UNROLL for (int k = 0; k < kBits; ++k) change[k] = changes[k];
    for (int b = 0; b < kSide; ++b) {
      for (int i = 0; i < kSide; ++i) {
        NINEFOLD_UNROLL for (int j = 0; j < 2; ++j) {
          Lanes& flag = j == 0 ? boards.boxes[b].open[i] : boards.boxes[b].missing[i];
          Lanes mark[kBits];
          Lanes gone = kNoLanes;
          NINEFOLD_UNROLL for (int k = 0; k < kBits; ++k) gone |= mark[k] = marks_[k][b][i][j];
          const Lanes set = flag = OrAndNot(flag, pop, gone);
          NINEFOLD_UNROLL for (int k = 0; k < kBits; ++k) {
            marks_[k][b][i][j] = XorAndNot(mark[k], change[k], set);
          }
        }
      }
    }
  }

  Depth depth_ = {};
  Depth floor_ = {};  // how many of the oldest guesses were handed over
  int bits_in_use_ = 0;
  int levels_in_use_ = 0;
  Lanes marks_[kDepthBits][kSide][kSide]
              [2];  // [binary digit][box][place or digit - 1][open or missing]
  Guess guesses_[kCells];
};

}  // namespace ninefold::NINEFOLD_ISA::NINEFOLD_SHAPE

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_STACKS_H_
