// Sixteen 16-bit words, seen as a 4 x 4 square, in two 128-bit vectors. The compiler would split a
// 256-bit vector by itself, but would then compare and shuffle word by word.
#ifndef NINEFOLD_ENGINE_SOLVERS_SIMD_WORDS_PORTABLE_H_
#define NINEFOLD_ENGINE_SOLVERS_SIMD_WORDS_PORTABLE_H_

#include <cstdint>

namespace ninefold::portable {

struct Words {
  using Half = std::int16_t __attribute__((vector_size(16)));
  Half low;
  Half high;
};

NINEFOLD_INLINE Words operator&(Words a, Words b) { return {a.low & b.low, a.high & b.high}; }
NINEFOLD_INLINE Words operator|(Words a, Words b) { return {a.low | b.low, a.high | b.high}; }
NINEFOLD_INLINE Words operator^(Words a, Words b) { return {a.low ^ b.low, a.high ^ b.high}; }
NINEFOLD_INLINE Words operator+(Words a, Words b) { return {a.low + b.low, a.high + b.high}; }
NINEFOLD_INLINE Words operator*(Words a, Words b) { return {a.low * b.low, a.high * b.high}; }
NINEFOLD_INLINE Words operator~(Words a) { return {~a.low, ~a.high}; }
NINEFOLD_INLINE Words operator<<(Words a, int bits) { return {a.low << bits, a.high << bits}; }
NINEFOLD_INLINE Words operator>>(Words a, int bits) { return {a.low >> bits, a.high >> bits}; }

NINEFOLD_INLINE Words Splat(std::int16_t word) {
  return {Words::Half{} + word, Words::Half{} + word};
}

// -1 where the words are equal, and 0 elsewhere.
NINEFOLD_INLINE Words Equal(Words a, Words b) { return {a.low == b.low, a.high == b.high}; }

NINEFOLD_INLINE Words Max(Words a, Words b) {
  return {a.low > b.low ? a.low : b.low, a.high > b.high ? a.high : b.high};
}
NINEFOLD_INLINE Words Min(Words a, Words b) {
  return {a.low < b.low ? a.low : b.low, a.high < b.high ? a.high : b.high};
}
NINEFOLD_INLINE bool AnyBit(Words v) { return Any(reinterpret_cast<Lanes>(v.low | v.high)); }

// Column i of the square takes column (i + kStep) % 3.
template <int kStep>
NINEFOLD_INLINE Words RotateAcross(Words v) {
  constexpr int kA = kStep, kB = (kStep + 1) % 3, kC = (kStep + 2) % 3;
  auto rotate = [&](Words::Half h) {
    return __builtin_shufflevector(h, h, kA, kB, kC, kA, 4 + kA, 4 + kB, 4 + kC, 4 + kA);
  };
  return {rotate(v.low), rotate(v.high)};
}

// Row i of the square takes row (i + kStep) % 3.
template <int kStep>
NINEFOLD_INLINE Words RotateDown(Words v) {
  constexpr int kA = kStep, kB = (kStep + 1) % 3, kC = (kStep + 2) % 3;
  return {reinterpret_cast<Words::Half>(__builtin_shufflevector(
              reinterpret_cast<Lanes>(v.low), reinterpret_cast<Lanes>(v.high), kA, kB)),
          reinterpret_cast<Words::Half>(__builtin_shufflevector(
              reinterpret_cast<Lanes>(v.low), reinterpret_cast<Lanes>(v.high), kC, kA))};
}

}  // namespace ninefold::portable

#endif  // NINEFOLD_ENGINE_SOLVERS_SIMD_WORDS_PORTABLE_H_
