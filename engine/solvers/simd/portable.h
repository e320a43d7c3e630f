// What the kernels need from an instruction set, in 128-bit vectors that the compiler turns into
// SSE2 on x86-64 and NEON on ARM.
#ifndef NINEFOLD_ENGINE_SOLVERS_SIMD_PORTABLE_H_
#define NINEFOLD_ENGINE_SOLVERS_SIMD_PORTABLE_H_

#include <cstdint>
#include <cstring>

namespace ninefold::portable {

// One bit for each lane, in 64-bit words. Each 16 bytes are one "part".
using Lanes = std::uint64_t __attribute__((vector_size(16)));
using Bytes = std::uint8_t __attribute__((vector_size(16)));

// A bitwise formula of three inputs; a single instruction where the CPU has one for that.
template <class Formula>
NINEFOLD_INLINE Lanes Logic(Lanes a, Lanes b, Lanes c, Formula formula) {
  return formula(a, b, c);
}

// Within each part, interleaves the low or the high eight bytes of `a` and `b`.
NINEFOLD_INLINE Lanes ZipLow(Lanes a, Lanes b) {
  return reinterpret_cast<Lanes>(__builtin_shufflevector(reinterpret_cast<Bytes>(a),
                                                         reinterpret_cast<Bytes>(b), 0, 16, 1, 17,
                                                         2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
}
NINEFOLD_INLINE Lanes ZipHigh(Lanes a, Lanes b) {
  return reinterpret_cast<Lanes>(
      __builtin_shufflevector(reinterpret_cast<Bytes>(a), reinterpret_cast<Bytes>(b), 8, 24, 9, 25,
                              10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31));
}

// Loads or stores part i at address(i).
template <class Address>
NINEFOLD_INLINE Lanes Gather(Address address) {
  Lanes v;
  std::memcpy(&v, address(0), sizeof v);
  return v;
}
template <class Address>
NINEFOLD_INLINE void Scatter(Lanes v, Address address) {
  std::memcpy(address(0), &v, sizeof v);
}

// Moves word i to i ^ distance.
NINEFOLD_INLINE Lanes SwapWords(Lanes v, unsigned distance) {
  return distance == 0 ? v : Lanes{v[1], v[0]};
}

NINEFOLD_INLINE bool Any(Lanes v) { return (v[0] | v[1]) != 0; }

}  // namespace ninefold::portable

#endif  // NINEFOLD_ENGINE_SOLVERS_SIMD_PORTABLE_H_
