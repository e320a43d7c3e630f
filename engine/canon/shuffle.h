// The transforms behind `shuffle`. Users' seeds depend on exactly these.
#ifndef NINEFOLD_ENGINE_CANON_SHUFFLE_H_
#define NINEFOLD_ENGINE_CANON_SHUFFLE_H_

#include <cstdint>

#include "engine/core/transform.h"

namespace ninefold {

// Uniformly random, and independent for each puzzle and copy. Both count from 0.
inline Transform ShuffleTransform(std::uint64_t seed, std::uint64_t puzzle_number,
                                  std::uint64_t copy, Geometry geometry = {}) {
  Random random(Random(seed, copy).Next(), puzzle_number);
  return RandomTransform(random, geometry);
}

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CANON_SHUFFLE_H_
