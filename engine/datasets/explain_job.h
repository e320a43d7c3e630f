// The job behind `explain`.
#ifndef NINEFOLD_ENGINE_DATASETS_EXPLAIN_JOB_H_
#define NINEFOLD_ENGINE_DATASETS_EXPLAIN_JOB_H_

#include "engine/pipeline/jobs.h"

namespace ninefold {

// Adds to `counts`, which must outlive the job. The budget bounds the solver and the explainer.
Job ExplainJob(Input input, Output output, const SolverChoice& choice, StatusCounts& counts);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_EXPLAIN_JOB_H_
