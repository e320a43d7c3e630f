// 128 bits that stand for a grid. Users' splits depend on each bit of them.
#ifndef NINEFOLD_ENGINE_CORE_FINGERPRINT_H_
#define NINEFOLD_ENGINE_CORE_FINGERPRINT_H_

#include <algorithm>
#include <cstdint>

#include <compare>
#include "engine/core/grid.h"
#include "engine/core/random.h"

namespace ninefold {

// Among a billion grids, two share one by chance with odds below 1 in 10^20.
struct Fingerprint {
  std::uint64_t high;
  std::uint64_t low;

  auto operator<=>(const Fingerprint&) const = default;  // NOLINT(modernize-use-nullptr)
};

// Goes on from `print`, with `kBits` bits for each cell.
template <int kBits>
constexpr Fingerprint WithCells(Fingerprint print, const std::uint8_t* cells, int size) {
  for (int first = 0; first < size; first += 64 / kBits) {
    std::uint64_t word = 0;
    for (int cell = first; cell < std::min(first + 64 / kBits, size); ++cell) {
      word = word << kBits | cells[cell];
    }
    // Each step can be undone, so grids that differ in one word never collide.
    print.low = Mix(print.low ^ word) + print.high;
    print.high = Mix(print.high ^ print.low);
  }
  return print;
}

constexpr Fingerprint FingerprintOf(GridView grid) {
  const Geometry geometry = grid.geometry();
  if (geometry.IsClassic()) return WithCells<4>({1, 2}, grid.data(), kCells);
  return WithCells<5>({Mix(geometry.box_rows), Mix(geometry.box_columns)}, grid.data(),
                      grid.size());
}

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CORE_FINGERPRINT_H_
