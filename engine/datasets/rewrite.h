// The jobs that turn each puzzle into an equivalent one. Each takes a job with one output.
#ifndef NINEFOLD_ENGINE_DATASETS_REWRITE_H_
#define NINEFOLD_ENGINE_DATASETS_REWRITE_H_

#include <atomic>
#include <cstdint>

#include "engine/pipeline/pipeline.h"

namespace ninefold {

// The copies of one row are held in memory together.
inline constexpr std::uint64_t kMostCopies = 1000000;

struct Shuffling {
  std::uint64_t seed = 0;
  std::uint64_t copies = 1;  // 1 to kMostCopies

  std::atomic<std::uint64_t> broken_labels = 0;  // not grids, and so left as they were
};

// Rewrites each row `copies` times. `shuffling` must outlive the job.
void SetUpShuffle(Shuffling& shuffling, Job& job);

// Prints each puzzle's canonical form.
void SetUpCanon(Job& job);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_REWRITE_H_
