// The job that rewrites each puzzle, and its labels, as random equivalent ones.
#ifndef NINEFOLD_ENGINE_DATASETS_JOBS_SHUFFLE_H_
#define NINEFOLD_ENGINE_DATASETS_JOBS_SHUFFLE_H_

#include <atomic>
#include <cstdint>

#include "engine/pipeline/pipeline.h"

namespace ninefold {

inline constexpr std::uint64_t kMostCopies = 1000000;

struct Shuffling {
  std::uint64_t seed = 0;
  std::uint64_t copies = 1;                      // 1 to kMostCopies
  std::atomic<std::uint64_t> broken_labels = 0;  // not grids, and so left as they were
};

// Rewrites each row `copies` times, into the job's one output. `shuffling` must outlive the job.
void SetUpShuffle(Shuffling& shuffling, Job& job);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_JOBS_SHUFFLE_H_
