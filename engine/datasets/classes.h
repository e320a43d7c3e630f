// Which puzzles of a chunk are equivalent, to each other or to those of other chunks.
#ifndef NINEFOLD_ENGINE_DATASETS_CLASSES_H_
#define NINEFOLD_ENGINE_DATASETS_CLASSES_H_

#include <vector>

#include "engine/datasets/fingerprint.h"
#include "engine/io/chunk.h"
#include "engine/puzzles/canon.h"

namespace ninefold {

// How many records ahead to prefetch from a table of classes.
inline constexpr std::size_t kPrefetchDistance = 8;

// Equal for equivalent puzzles.
inline Fingerprint ClassOf(const Grid& puzzle) { return FingerprintOf(Canonical(puzzle)); }

// One for each record. That of a malformed record means nothing.
inline std::vector<Fingerprint> ClassesOf(const Chunk& chunk) {
  std::vector<Fingerprint> classes(chunk.size());
  for (std::size_t i = 0; i < chunk.size(); ++i) {
    if (!chunk.record(i).malformed) classes[i] = ClassOf(chunk.puzzles()[i]);
  }
  return classes;
}

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_CLASSES_H_
