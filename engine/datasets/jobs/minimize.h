// The job behind `minimize`.
#ifndef NINEFOLD_ENGINE_DATASETS_JOBS_MINIMIZE_H_
#define NINEFOLD_ENGINE_DATASETS_JOBS_MINIMIZE_H_
#include <cstdint>
#include <optional>

#include "engine/pipeline/jobs.h"

namespace ninefold {

struct MinimizeTask {
  SolverChoice choice;
  std::optional<std::uint64_t> seed = {};
  bool as_marks = false;  // takes every puzzle as pencil marks
};

struct MinimizeTotals {
  StatusCounts puzzles = {};
  std::uint64_t were_minimal = 0;
};

// `totals` must outlive the job.
Job MinimizeJob(Input input, Output output, const MinimizeTask& task, MinimizeTotals& totals);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_JOBS_MINIMIZE_H_
