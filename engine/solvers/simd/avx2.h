// The AVX2 instructions that the kernels need. portable.h says what each function does.
#ifndef NINEFOLD_ENGINE_SOLVERS_SIMD_AVX2_H_
#define NINEFOLD_ENGINE_SOLVERS_SIMD_AVX2_H_

#include <immintrin.h>

#include <cstdint>

namespace ninefold::avx2 {

using Lanes = std::uint64_t __attribute__((vector_size(32)));

template <class Formula>
NINEFOLD_INLINE Lanes Logic(Lanes a, Lanes b, Lanes c, Formula formula) {
  return formula(a, b, c);
}

NINEFOLD_INLINE Lanes ZipLow(Lanes a, Lanes b) {
  return reinterpret_cast<Lanes>(
      _mm256_unpacklo_epi8(reinterpret_cast<__m256i>(a), reinterpret_cast<__m256i>(b)));
}
NINEFOLD_INLINE Lanes ZipHigh(Lanes a, Lanes b) {
  return reinterpret_cast<Lanes>(
      _mm256_unpackhi_epi8(reinterpret_cast<__m256i>(a), reinterpret_cast<__m256i>(b)));
}

template <class Address>
NINEFOLD_INLINE Lanes Gather(Address address) {
  return reinterpret_cast<Lanes>(_mm256_loadu2_m128i(reinterpret_cast<const __m128i*>(address(1)),
                                                     reinterpret_cast<const __m128i*>(address(0))));
}

template <class Address>
NINEFOLD_INLINE void Scatter(Lanes v, Address address) {
  _mm256_storeu2_m128i(reinterpret_cast<__m128i*>(address(1)),
                       reinterpret_cast<__m128i*>(address(0)), reinterpret_cast<__m256i>(v));
}

NINEFOLD_INLINE Lanes SwapWords(Lanes v, unsigned distance) {
  const __m256i order = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7) ^ _mm256_set1_epi32(2 * distance);
  return reinterpret_cast<Lanes>(_mm256_permutevar8x32_epi32(reinterpret_cast<__m256i>(v), order));
}

NINEFOLD_INLINE bool Any(Lanes v) {
  return _mm256_testz_si256(reinterpret_cast<__m256i>(v), reinterpret_cast<__m256i>(v)) == 0;
}

}  // namespace ninefold::avx2

#endif  // NINEFOLD_ENGINE_SOLVERS_SIMD_AVX2_H_
