// Vectors of bytes. Every x86-64 and ARM64 CPU has them 16 wide. The few loops that touch every
// byte of a plain file also come 32 wide, for CPUs with AVX2.
#ifndef NINEFOLD_ENGINE_CORE_BYTE_VECTORS_H_
#define NINEFOLD_ENGINE_CORE_BYTE_VECTORS_H_

#include <array>
#include <cstdint>
#include <cstring>

namespace ninefold {

using Bytes16 = std::uint8_t __attribute__((vector_size(16)));

inline Bytes16 LoadBytes(const void* from) {
  Bytes16 bytes;
  std::memcpy(&bytes, from, sizeof bytes);
  return bytes;
}

inline bool AllBitsSet(Bytes16 bytes) {
  std::array<std::uint64_t, 2> halves;
  std::memcpy(halves.data(), &bytes, sizeof bytes);
  return (halves[0] & halves[1]) == ~std::uint64_t{0};
}

// A width, with the starts of the vectors that cover a grid. The last overlaps the one before.
struct Width16 {
  using Bytes = Bytes16;
  static constexpr std::array<int, 6> kStarts = {0, 16, 32, 48, 64, 65};
};
struct Width32 {
  using Bytes = std::uint8_t __attribute__((vector_size(32)));
  static constexpr std::array<int, 3> kStarts = {0, 32, 49};
};

// Returns work(Width32()) or work(Width16()). A wide vector may not be an argument or a result, as
// those are passed differently with and without AVX.
template <class Work>
auto AtWidest(Work work) {
#if defined(__x86_64__)
  const auto wide = [&]() __attribute__((target("avx2"), flatten)) { return work(Width32()); };
  if (__builtin_cpu_supports("avx2")) return wide();
#endif
  return work(Width16());
}

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CORE_BYTE_VECTORS_H_
