// Sixteen 16-bit words in one register, for AVX2 and AVX-512. words_portable.h says what each
// function does.
#ifndef NINEFOLD_ENGINE_SOLVERS_SIMD_WORDS_256_H_
#define NINEFOLD_ENGINE_SOLVERS_SIMD_WORDS_256_H_

#include <immintrin.h>

#include <cstdint>

namespace ninefold::NINEFOLD_ISA {

using Words = std::int16_t __attribute__((vector_size(32)));

NINEFOLD_INLINE Words Splat(std::int16_t word) { return Words{} + word; }

// The sign of a comparison would do, but the compiler moves that through a mask register.
NINEFOLD_INLINE Words Equal(Words a, Words b) {
  Words equal;
  asm("vpcmpeqw %2, %1, %0" : "=x"(equal) : "x"(a), "xm"(b));
  return equal;
}
NINEFOLD_INLINE Words Max(Words a, Words b) { return a > b ? a : b; }
NINEFOLD_INLINE Words Min(Words a, Words b) { return a < b ? a : b; }
NINEFOLD_INLINE bool AnyBit(Words v) {
  return _mm256_testz_si256(reinterpret_cast<__m256i>(v), reinterpret_cast<__m256i>(v)) == 0;
}

template <int kStep>
NINEFOLD_INLINE Words RotateAcross(Words v) {
  constexpr int kA = kStep, kB = (kStep + 1) % 3, kC = (kStep + 2) % 3;
  return __builtin_shufflevector(v, v, kA, kB, kC, kA, 4 + kA, 4 + kB, 4 + kC, 4 + kA, 8 + kA,
                                 8 + kB, 8 + kC, 8 + kA, 12 + kA, 12 + kB, 12 + kC, 12 + kA);
}

template <int kStep>
NINEFOLD_INLINE Words RotateDown(Words v) {
  constexpr int kOrder = kStep | (kStep + 1) % 3 << 2 | (kStep + 2) % 3 << 4 | kStep << 6;
  return reinterpret_cast<Words>(_mm256_permute4x64_epi64(reinterpret_cast<__m256i>(v), kOrder));
}

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_SOLVERS_SIMD_WORDS_256_H_
