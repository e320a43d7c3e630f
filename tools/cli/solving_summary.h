// How `solve` and `count` end.
#ifndef NINEFOLD_TOOLS_CLI_SOLVING_SUMMARY_H_
#define NINEFOLD_TOOLS_CLI_SOLVING_SUMMARY_H_

#include "engine/pipeline/jobs.h"
#include "tools/cli/reporter.h"

namespace ninefold {

// Runs the job and prints its summary. It has failed if a puzzle was malformed or given up, or if
// an array hides that a puzzle has no solution, or several. `lists_all` is for a job that prints
// each.
absl::StatusOr<Outcome> RunSolvingJob(Job job, const SolverChoice& choice,
                                      const StatusCounts& counts, Reporter& reporter,
                                      bool lists_all = false);

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_CLI_SOLVING_SUMMARY_H_
