// The jobs behind `solve`, `count` and `convert`.
#ifndef NINEFOLD_ENGINE_PIPELINE_JOBS_H_
#define NINEFOLD_ENGINE_PIPELINE_JOBS_H_

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>

#include "engine/batch/batch_solver.h"
#include "engine/core/status.h"
#include "engine/pipeline/pipeline.h"

namespace ninefold {

// Both are indexed by Status.
using StatusCounts = std::array<std::uint64_t, kStatusNames.size()>;
using StatusSet = std::bitset<kStatusNames.size()>;

struct SolveTask {
  SolverChoice choice;
  Proof proof = Proof::kUniqueness;
  std::optional<StatusSet> only = {};  // makes the job a filter
};

// Has no worker yet. It takes pencil marks, and reads labels only if it prints them.
Job AnsweringJob(Input input, Output output);

// These two add to `counts`, which must outlive the job.
Job SolveJob(Input input, Output output, const SolveTask& task, StatusCounts& counts);

// `limit` is at least 1, or kUnlimited.
Job CountJob(Input input, Output output, const SolverChoice& choice, std::uint64_t limit,
             StatusCounts& counts);

Job ConvertJob(Input input, Output output);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_PIPELINE_JOBS_H_
