// The job behind `explain`.
#ifndef NINEFOLD_ENGINE_DATASETS_JOBS_EXPLAIN_H_
#define NINEFOLD_ENGINE_DATASETS_JOBS_EXPLAIN_H_

#include "engine/pipeline/jobs.h"

namespace ninefold {

struct ExplainCounts {
  StatusCounts statuses = {};
  std::uint64_t too_long = 0;  // those of kGaveUp that would pass kMostChainSteps
};

// Adds to `counts`, which must outlive the job. The budget bounds the solver and the explainer.
Job ExplainJob(Input input, Output output, const SolverChoice& choice, ExplainCounts& counts);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_JOBS_EXPLAIN_H_
