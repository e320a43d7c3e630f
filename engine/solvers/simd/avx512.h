// The AVX-512 instructions that the kernels need. portable.h says what each function does.
#ifndef NINEFOLD_ENGINE_SOLVERS_SIMD_AVX512_H_
#define NINEFOLD_ENGINE_SOLVERS_SIMD_AVX512_H_

#include <immintrin.h>

#include <cstdint>

namespace ninefold::avx512 {

using Lanes = std::uint64_t __attribute__((vector_size(64)));

// Applying the formula to these three bytes gives its truth table.
template <class Formula>
NINEFOLD_INLINE Lanes Logic(Lanes a, Lanes b, Lanes c, Formula /*formula*/) {
  constexpr int kTable = Formula()(0xF0, 0xCC, 0xAA) & 0xFF;
  return reinterpret_cast<Lanes>(_mm512_ternarylogic_epi64(reinterpret_cast<__m512i>(a),
                                                           reinterpret_cast<__m512i>(b),
                                                           reinterpret_cast<__m512i>(c), kTable));
}

NINEFOLD_INLINE Lanes ZipLow(Lanes a, Lanes b) {
  return reinterpret_cast<Lanes>(
      _mm512_unpacklo_epi8(reinterpret_cast<__m512i>(a), reinterpret_cast<__m512i>(b)));
}
NINEFOLD_INLINE Lanes ZipHigh(Lanes a, Lanes b) {
  return reinterpret_cast<Lanes>(
      _mm512_unpackhi_epi8(reinterpret_cast<__m512i>(a), reinterpret_cast<__m512i>(b)));
}

template <class Address>
NINEFOLD_INLINE Lanes Gather(Address address) {
  auto part = [&](int i) { return _mm_loadu_si128(reinterpret_cast<const __m128i*>(address(i))); };
  const __m512i half = _mm512_mask_broadcast_i32x4(_mm512_zextsi128_si512(part(0)), 0xF0, part(1));
  return reinterpret_cast<Lanes>(_mm512_mask_broadcast_i32x4(
      _mm512_mask_broadcast_i32x4(half, 0xF00, part(2)), 0xF000, part(3)));
}

template <class Address>
NINEFOLD_INLINE void Scatter(Lanes v, Address address) {
  auto part = [&](int i) { return reinterpret_cast<__m128i*>(address(i)); };
  _mm_storeu_si128(part(0), reinterpret_cast<__m128i>(__builtin_shufflevector(v, v, 0, 1)));
  _mm_storeu_si128(part(1), reinterpret_cast<__m128i>(__builtin_shufflevector(v, v, 2, 3)));
  _mm_storeu_si128(part(2), reinterpret_cast<__m128i>(__builtin_shufflevector(v, v, 4, 5)));
  _mm_storeu_si128(part(3), reinterpret_cast<__m128i>(__builtin_shufflevector(v, v, 6, 7)));
}

NINEFOLD_INLINE Lanes SwapWords(Lanes v, unsigned distance) {
  const Lanes order = Lanes{0, 1, 2, 3, 4, 5, 6, 7} ^ distance;
  return reinterpret_cast<Lanes>(_mm512_maskz_permutexvar_epi64(
      0xFF, reinterpret_cast<__m512i>(order), reinterpret_cast<__m512i>(v)));
}

NINEFOLD_INLINE bool Any(Lanes v) {
  return _mm512_test_epi64_mask(reinterpret_cast<__m512i>(v), reinterpret_cast<__m512i>(v)) != 0;
}

}  // namespace ninefold::avx512

#endif  // NINEFOLD_ENGINE_SOLVERS_SIMD_AVX512_H_
