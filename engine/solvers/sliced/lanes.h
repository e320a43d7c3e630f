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

NINEFOLD_INLINE Lanes AnyOf9(const Lanes* x) {
  return Or3(Or3(x[0], x[1], x[2]), Or3(x[3], x[4], x[5]), Or3(x[6], x[7], x[8]));
}

// Whether x[i] and y[i] both hold for some i of nine. Three short chains overlap; a long one
// stalls.
NINEFOLD_INLINE Lanes AnyOfBoth(const Lanes* x, const Lanes* y) {
  auto third = [&](int i) {
    return OrAnd(OrAnd(x[i] & y[i], x[i + 1], y[i + 1]), x[i + 2], y[i + 2]);
  };
  return Or3(third(0), third(3), third(6));
}

NINEFOLD_INLINE Lanes AllOf9(const Lanes* x) {
  return And3(And3(x[0], x[1], x[2]), And3(x[3], x[4], x[5]), And3(x[6], x[7], x[8]));
}

NINEFOLD_INLINE Lanes SeveralOf9(const Lanes* x) {
  return Or3(Majority(x[0], x[1], x[2]), Majority(x[3], x[4], x[5]), Majority(x[6], x[7], x[8])) |
         Majority(Or3(x[0], x[1], x[2]), Or3(x[3], x[4], x[5]), Or3(x[6], x[7], x[8]));
}

// The lanes in which a count is at least that.
struct UpToFour {
  Lanes one, two, three, four;
};

NINEFOLD_INLINE UpToFour CountOf9(const Lanes* x) {
  Lanes ones[3];
  Lanes twos[3];
  NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
    ones[i] = Xor3(x[3 * i], x[3 * i + 1], x[3 * i + 2]);
    twos[i] = Carry(x[3 * i], x[3 * i + 1], x[3 * i + 2]);
  }
  const Lanes odd = Xor3(ones[0], ones[1], ones[2]);
  const Lanes carry = Carry(ones[0], ones[1], ones[2]);
  const Lanes some = Or3(twos[0], twos[1], twos[2]);
  const Lanes four = OrAnd(Majority(twos[0], twos[1], twos[2]), some, carry);
  const Lanes two = some | carry;
  return {two | odd, two, OrAnd(four, two, odd), four};
}

template <int kBits>
struct Number {
  Lanes bit[kBits];
};

// The sum must fit in kBits.
template <int kBits, int kA, int kB>
NINEFOLD_INLINE Number<kBits> Add(const Number<kA>& a, const Number<kB>& b) {
  static_assert(kB <= kA && kA <= kBits && kBits <= kA + 1);
  Number<kBits> sum;
  sum.bit[0] = a.bit[0] ^ b.bit[0];
  Lanes carry = a.bit[0] & b.bit[0];
  NINEFOLD_UNROLL for (int k = 1; k < kA; ++k) {
    sum.bit[k] = k < kB ? Xor3(a.bit[k], b.bit[k], carry) : a.bit[k] ^ carry;
    carry = k < kB ? Carry(a.bit[k], b.bit[k], carry) : a.bit[k] & carry;
  }
  if constexpr (kBits > kA) sum.bit[kA] = carry;
  return sum;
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
