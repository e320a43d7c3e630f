#include "engine/datasets/jobs/explain.h"
#include "engine/core/errors.h"
#include "engine/core/numbers.h"
#include "engine/explain/techniques/contradiction.h"
#include "tools/cli/io_flags.h"
#include "tools/cli/solver_flags.h"
#include "tools/cli/solving_summary.h"

namespace ninefold {
namespace {

class ExplainCommand final : public Command {
 public:
  void Declare(Options& options) override {
    input_.Declare(options);
    solver_.Declare(options);
    threads_.Declare(options);
    output_.Declare(options);
    reporter_.Declare(options);
  }

  absl::StatusOr<Outcome> Run() override {
    NINEFOLD_ASSIGN_OR_RETURN(const SolverChoice choice, solver_.Resolve());
    ExplainCounts counts;
    Job job = ExplainJob(input_.Resolve(), output_.Resolve(), choice, counts);
    NINEFOLD_ASSIGN_OR_RETURN(job.threads, threads_.Resolve());
    absl::StatusOr<Outcome> outcome = RunSolvingJob(job, choice, counts.statuses, reporter_);
    if (counts.too_long > 0) {
      reporter_.Warn("gave up on " + Counted(counts.too_long, "puzzle") +
                     " because an explanation may have at most " + WithCommas(kMostChainSteps) +
                     " steps inside its contradictions; `ninefold solve` has no such limit");
    }
    return outcome;
  }

 private:
  InputFlags input_;
  OutputFlags output_{OutputFlags::kText};
  SolverFlags solver_;
  ThreadsFlag threads_;
  Reporter reporter_;
};

const Registration<ExplainCommand> kExplainCommand(
    "explain", "Print the steps by which a person could solve each puzzle");

}  // namespace
}  // namespace ninefold
