// Logic and small sums on every lane at once. Bit i of every vector belongs to lane i, so a number
// takes one vector for each binary digit, the lowest first.
#ifndef NINEFOLD_ENGINE_SOLVERS_SLICED_LANES_H_
#define NINEFOLD_ENGINE_SOLVERS_SLICED_LANES_H_

#include <bit>
#include <cstdint>

#include "engine/solvers/simd/target.h"

namespace ninefold::NINEFOLD_ISA {

inline constexpr int kLanes = 8 * sizeof(Lanes);
inline constexpr int kWords = kLanes / 64;
constexpr Lanes kNoLanes = {};

#define NINEFOLD_LOGIC(name, formula)                                      \
  NINEFOLD_INLINE Lanes name(Lanes x, Lanes y, Lanes z) {                  \
    return Logic(x, y, z, [](auto a, auto b, auto c) { return formula; }); \
  }
// clang-format off
NINEFOLD_LOGIC(Or3,       a | b | c)
NINEFOLD_LOGIC(And3,      a & b & c)
NINEFOLD_LOGIC(Xor3,      a ^ b ^ c)
NINEFOLD_LOGIC(Majority,  (a & b) | ((a | b) & c))
NINEFOLD_LOGIC(Carry,     (a & b) | ((a ^ b) & c))  // Majority again, to share a ^ b with Xor3
NINEFOLD_LOGIC(OrAnd,     a | (b & c))
NINEFOLD_LOGIC(OrAndNot,  a | (b & ~c))
NINEFOLD_LOGIC(OrXor,     a | (b ^ c))
NINEFOLD_LOGIC(XorAndNot, a ^ (b & ~c))
NINEFOLD_LOGIC(DropIf,    a & ~(b & c))
NINEFOLD_LOGIC(Implying,  a & ~(b & ~c))  // a, where b implies c
NINEFOLD_LOGIC(Select,    c ^ ((b ^ c) & a))  // a ? b : c
// clang-format on
#undef NINEFOLD_LOGIC

// Makes the compiler finish one stage of a kernel before it starts the next. Otherwise it tries to
// hold 81 vectors in registers, and copies most of them to the stack.
NINEFOLD_INLINE void EndStage() { asm volatile("" ::: "memory"); }

NINEFOLD_INLINE int Count(Lanes lanes) {
  int count = 0;
  NINEFOLD_UNROLL for (int word = 0; word < kWords; ++word) count += std::popcount(lanes[word]);
  return count;
}

// Calls `keep` with the number of each lane, in order, and returns those for which it was true.
template <class Predicate>
NINEFOLD_INLINE Lanes Filter(Lanes lanes, Predicate keep) {
  Lanes kept;
  for (int word = 0; word < kWords; ++word) {
    std::uint64_t bits = 0;
    for (std::uint64_t left = lanes[word]; left != 0; left &= left - 1) {
      if (keep(64 * word + std::countr_zero(left))) bits |= left & -left;
    }
    kept[word] = bits;
  }
  return kept;
}

template <class Visit>
NINEFOLD_INLINE void ForEach(Lanes lanes, Visit visit) {
  for (int word = 0; word < kWords; ++word) {
    for (std::uint64_t left = lanes[word]; left != 0; left &= left - 1) {
      visit(64 * word + std::countr_zero(left));
    }
  }
}

// These take x[0], x[kStep], ... in threes, so that short chains overlap where a long one stalls.
template <int kCount, int kStep = 1>
NINEFOLD_INLINE Lanes AnyOf(const Lanes* x) {
  if constexpr (kCount <= 3) {
    return kCount == 1 ? x[0] : kCount == 2 ? x[0] | x[kStep] : Or3(x[0], x[kStep], x[2 * kStep]);
  } else {
    Lanes groups[kCount / 3 + kCount % 3];
    NINEFOLD_UNROLL for (int i = 0; i < kCount / 3; ++i) {
      groups[i] = AnyOf<3, kStep>(x + 3 * i * kStep);
    }
    NINEFOLD_UNROLL for (int i = 1; i <= kCount % 3; ++i) {
      groups[kCount / 3 + i - 1] = x[(kCount - i) * kStep];
    }
    return AnyOf<kCount / 3 + kCount % 3>(groups);
  }
}

template <int kCount>
NINEFOLD_INLINE Lanes AllOf(const Lanes* x) {
  if constexpr (kCount <= 2) {
    return x[0] & x[kCount - 1];
  } else {
    constexpr int kThird = (kCount + 2) / 3;
    constexpr int kSecond = kCount / 3;
    return And3(AllOf<kThird>(x), AllOf<kSecond>(x + kThird),
                AllOf<kCount - kThird - kSecond>(x + kThird + kSecond));
  }
}

// Whether x[i] and y[i] both hold for some i.
template <int kCount>
NINEFOLD_INLINE Lanes AnyOfBoth(const Lanes* x, const Lanes* y) {
  Lanes chains[3];
  NINEFOLD_UNROLL for (int i = 0; i < kCount; ++i) {
    chains[i % 3] = i < 3 ? x[i] & y[i] : OrAnd(chains[i % 3], x[i], y[i]);
  }
  return AnyOf<(kCount < 3 ? kCount : 3)>(chains);
}

template <int kCount>
NINEFOLD_INLINE Lanes SeveralOf(const Lanes* x) {
  if constexpr (kCount <= 3) {
    return kCount == 1 ? kNoLanes : kCount == 2 ? x[0] & x[1] : Majority(x[0], x[1], x[2]);
  } else if constexpr (kCount == 4) {
    return OrAnd(SeveralOf<3>(x), AnyOf<3>(x), x[3]);
  } else {
    Lanes within[kCount / 3];
    Lanes groups[kCount / 3 + kCount % 3];
    NINEFOLD_UNROLL for (int i = 0; i < kCount / 3; ++i) {
      within[i] = SeveralOf<3>(x + 3 * i);
      groups[i] = AnyOf<3>(x + 3 * i);
    }
    NINEFOLD_UNROLL for (int i = 1; i <= kCount % 3; ++i) {
      groups[kCount / 3 + i - 1] = x[kCount - i];
    }
    return AnyOf<kCount / 3>(within) | SeveralOf<kCount / 3 + kCount % 3>(groups);
  }
}

// Adds them up as far as the lowest binary digit, which it returns. There are kCount / 2 carries.
template <int kCount>
NINEFOLD_INLINE Lanes AddOnes(const Lanes* x, Lanes* carries) {
  Lanes queue[kCount + kCount / 2];
  NINEFOLD_UNROLL for (int i = 0; i < kCount; ++i) queue[i] = x[i];
  NINEFOLD_UNROLL for (int i = 0; i < kCount / 2; ++i) {
    const Lanes* const in = queue + 3 * i;
    const bool three = 2 * i + 2 < kCount;
    carries[i] = three ? Carry(in[0], in[1], in[2]) : in[0] & in[1];
    queue[kCount + i] = three ? Xor3(in[0], in[1], in[2]) : in[0] ^ in[1];
  }
  return queue[kCount + kCount / 2 - 1];
}

// The lanes in which a count is at least that.
struct UpToFour {
  Lanes one, two, three, four;
};

template <int kCount>
NINEFOLD_INLINE UpToFour CountUpToFour(const Lanes* x) {
  Lanes twos[kCount / 2];
  const Lanes odd = AddOnes<kCount>(x, twos);
  const Lanes two = AnyOf<kCount / 2>(twos);
  const Lanes four = SeveralOf<kCount / 2>(twos);
  return {two | odd, two, OrAnd(four, two, odd), four};
}

// A number from 0 to kMost.
template <unsigned kMost>
struct Number {
  static constexpr int kBits = std::bit_width(kMost);
  Lanes bit[kBits];
};

// a + (b << kShift)
template <int kShift = 0, unsigned kA, unsigned kB>
NINEFOLD_INLINE Number<kA + (kB << kShift)> Add(const Number<kA>& a, const Number<kB>& b) {
  Number<kA + (kB << kShift)> sum;
  Lanes carry = kNoLanes;
  NINEFOLD_UNROLL for (int k = 0; k < sum.kBits; ++k) {
    const bool has_a = k < a.kBits;
    const bool has_b = k >= kShift && k - kShift < b.kBits;
    const Lanes x = has_a ? a.bit[k] : kNoLanes;
    const Lanes y = has_b ? b.bit[k - kShift] : kNoLanes;
    const bool three = has_a && has_b && k > kShift;
    sum.bit[k] = three ? Xor3(x, y, carry) : x ^ y ^ carry;
    carry = three ? Carry(x, y, carry) : (x & y) | ((x | y) & carry);
  }
  return sum;
}

// The sum of kCount numbers, which are term(0), term(1), ...
template <int kCount, class Term>
NINEFOLD_INLINE auto Sum(Term term) {
  if constexpr (kCount == 1) {
    return term(0);
  } else {
    return Add(Sum<kCount - 1>(term), term(kCount - 1));
  }
}

// How many of x[0], x[kStep], ... hold.
template <int kCount, int kStep = 1>
NINEFOLD_INLINE Number<kCount> CountOf(const Lanes* x) {
  if constexpr (kCount == 3) {
    return {Xor3(x[0], x[kStep], x[2 * kStep]), Carry(x[0], x[kStep], x[2 * kStep])};
  } else if constexpr (kCount == 1) {
    return {x[0]};
  } else {
    return Add(CountOf<kCount - 1, kStep>(x), Number<1>{x[(kCount - 1) * kStep]});
  }
}

// Pairs each lane with another one.
struct Pairing {
  unsigned words;  // which other word: see SwapWords
  unsigned bits;   // how far round that word, from 1 to 63

  Lanes Forward(Lanes v) const { return SwapWords(v << bits | v >> (64 - bits), words); }
  Lanes Back(Lanes v) const { return SwapWords(v >> bits | v << (64 - bits), words); }
  int Forward(int lane) const { return (lane / 64 ^ words) * 64 + (lane + bits) % 64; }
};

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_LANES_H_
