#include <cstdint>

#include "engine/core/errors.h"
#include "engine/pipeline/jobs.h"
#include "tools/cli/io_flags.h"
#include "tools/cli/solver_flags.h"
#include "tools/cli/solving_summary.h"

namespace ninefold {
namespace {

class CountCommand final : public Command {
 public:
  void Declare(Options& options) override {
    input_.Declare(options);
    options.push_back({"--limit", "N", &limit_,
                       "Stop at N solutions and print N+; default: 1000000; 0 for no limit"});
    solver_.Declare(options);
    threads_.Declare(options);
    output_.Declare(options);
    reporter_.Declare(options);
  }

  absl::StatusOr<Outcome> Run() override {
    NINEFOLD_ASSIGN_OR_RETURN(const SolverChoice choice, solver_.Resolve());
    StatusCounts counts = {};
    Job job = CountJob(input_.Resolve(), output_.Resolve(), choice,
                       limit_ == 0 ? kUnlimited : limit_, counts);
    NINEFOLD_ASSIGN_OR_RETURN(job.threads, threads_.Resolve());
    return RunSolvingJob(job, choice, counts, reporter_);
  }

 private:
  InputFlags input_;
  OutputFlags output_{OutputFlags::kText};
  SolverFlags solver_;
  ThreadsFlag threads_;
  Reporter reporter_;
  std::uint64_t limit_ = 1000000;
};

const Registration<CountCommand> kCountCommand("count", "Count each puzzle's solutions");

}  // namespace

}  // namespace ninefold
