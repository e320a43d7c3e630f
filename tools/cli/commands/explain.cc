#include "engine/core/errors.h"
#include "engine/datasets/explain_job.h"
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
    StatusCounts counts = {};
    Job job = ExplainJob(input_.Resolve(), output_.Resolve(), choice, counts);
    NINEFOLD_ASSIGN_OR_RETURN(job.threads, threads_.Resolve());
    return RunSolvingJob(job, choice, counts, reporter_);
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
