// The job that prints each puzzle's canonical form.
#ifndef NINEFOLD_ENGINE_DATASETS_JOBS_CANON_H_
#define NINEFOLD_ENGINE_DATASETS_JOBS_CANON_H_

#include "engine/pipeline/pipeline.h"

namespace ninefold {

// For a job with one output.
void SetUpCanon(Job& job);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_JOBS_CANON_H_
