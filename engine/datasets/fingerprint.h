// 128 bits that stand for a grid. Users' splits depend on each bit of them.
#ifndef NINEFOLD_ENGINE_DATASETS_FINGERPRINT_H_
#define NINEFOLD_ENGINE_DATASETS_FINGERPRINT_H_

#include <algorithm>
#include <cstdint>

#include "engine/core/grid.h"
#include "engine/core/random.h"

namespace ninefold {

// Among a billion grids, two share one by chance with odds below 1 in 10^20.
struct Fingerprint {
  std::uint64_t high;
  std::uint64_t low;

  bool operator==(const Fingerprint&) const = default;
};

constexpr Fingerprint FingerprintOf(const Grid& grid) {
  Fingerprint print = {1, 2};
  for (int first = 0; first < kCells; first += 16) {
    std::uint64_t cells = 0;
    for (int cell = first; cell < std::min(first + 16, kCells); ++cell) {
      cells = cells << 4 | grid[cell];
    }
    // Each step can be undone, so grids that differ in one word never collide.
    print.low = Mix(print.low ^ cells) + print.high;
    print.high = Mix(print.high ^ print.low);
  }
  return print;
}

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_FINGERPRINT_H_
