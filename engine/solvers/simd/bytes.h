// A vector as wide as Lanes, taken as one small number in each byte.
#ifndef NINEFOLD_ENGINE_SOLVERS_SIMD_BYTES_H_
#define NINEFOLD_ENGINE_SOLVERS_SIMD_BYTES_H_
#include <cstdint>

#include "engine/solvers/simd/target.h"

namespace ninefold::NINEFOLD_ISA {

using Tallies = std::uint8_t __attribute__((vector_size(sizeof(Lanes))));
using TallyTable = std::uint8_t[16];

NINEFOLD_INLINE Tallies Least(Tallies a, Tallies b) { return a < b ? a : b; }

// AddCapped stops at 255. LookUp takes indices below 16.
#if NINEFOLD_VECTOR_BITS == 512

NINEFOLD_INLINE Tallies AddCapped(Tallies a, Tallies b) {
  return reinterpret_cast<Tallies>(
      _mm512_adds_epu8(reinterpret_cast<__m512i>(a), reinterpret_cast<__m512i>(b)));
}
NINEFOLD_INLINE Tallies LookUp(const TallyTable& table, Tallies index) {
  const __m128i entries = _mm_loadu_si128(reinterpret_cast<const __m128i*>(table));
  return reinterpret_cast<Tallies>(_mm512_shuffle_epi8(
      _mm512_maskz_broadcast_i32x4(0xFFFF, entries), reinterpret_cast<__m512i>(index)));
}

#elif NINEFOLD_VECTOR_BITS == 256

NINEFOLD_INLINE Tallies AddCapped(Tallies a, Tallies b) {
  return reinterpret_cast<Tallies>(
      _mm256_adds_epu8(reinterpret_cast<__m256i>(a), reinterpret_cast<__m256i>(b)));
}
NINEFOLD_INLINE Tallies LookUp(const TallyTable& table, Tallies index) {
  const __m128i entries = _mm_loadu_si128(reinterpret_cast<const __m128i*>(table));
  return reinterpret_cast<Tallies>(
      _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(entries), reinterpret_cast<__m256i>(index)));
}

#else

NINEFOLD_INLINE Tallies AddCapped(Tallies a, Tallies b) { return Least(a, ~b) + b; }
NINEFOLD_INLINE Tallies LookUp(const TallyTable& table, Tallies index) {
  // SSE2 has no shuffle of bytes. The table is a constant, so only its steps cost anything.
  using Signed = std::int8_t __attribute__((vector_size(16)));
  Tallies found = Tallies{} + table[0];
  NINEFOLD_UNROLL for (std::int8_t i = 0; i < 15; ++i) {
    const std::uint8_t step = table[i + 1] - table[i];
    found += reinterpret_cast<Tallies>(reinterpret_cast<Signed>(index) > i) & step;
  }
  return found;
}

#endif

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_SOLVERS_SIMD_BYTES_H_
