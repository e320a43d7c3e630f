// The job behind `solve --all`.
#ifndef NINEFOLD_ENGINE_PIPELINE_LIST_JOB_H_
#define NINEFOLD_ENGINE_PIPELINE_LIST_JOB_H_
#include <cstdint>

#include "engine/pipeline/jobs.h"

namespace ninefold {

struct ListTotals {
  StatusCounts puzzles = {};
  std::uint64_t solutions = 0;
  std::uint64_t at_limit = 0;  // the puzzles that may have more
};

// `limit` is for each puzzle: at least 1, or kUnlimited. `totals` must outlive the job.
Job ListJob(Input input, Output output, const SolverChoice& choice, std::uint64_t limit,
            ListTotals& totals);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_PIPELINE_LIST_JOB_H_
