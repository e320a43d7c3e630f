#include "engine/datasets/jobs/minimize.h"

#include <cstdint>
#include <optional>

#include "engine/core/errors.h"
#include "engine/core/numbers.h"
#include "tools/cli/io_flags.h"
#include "tools/cli/solver_flags.h"
#include "tools/cli/solving_summary.h"

namespace ninefold {
namespace {

class MinimizeCommand final : public Command {
 public:
  void Declare(Options& options) override {
    input_.Declare(options);
    options.push_back(
        {"--seed", "S", &seed_, "Try the givens in a random order; default: row order"});
    options.push_back({"--pencil-marks", "", &as_marks_,
                       "Take every puzzle as pencil marks, and restore candidates"});
    solver_.Declare(options);
    threads_.Declare(options);
    output_.Declare(options);
    reporter_.Declare(options);
  }

  absl::StatusOr<Outcome> Run() override {
    NINEFOLD_ASSIGN_OR_RETURN(const SolverChoice choice, solver_.Resolve());
    MinimizeTotals totals;
    Job job = MinimizeJob(input_.Resolve(), output_.Resolve(), {choice, seed_, as_marks_}, totals);
    NINEFOLD_ASSIGN_OR_RETURN(job.threads, threads_.Resolve());
    NINEFOLD_ASSIGN_OR_RETURN(const Outcome outcome,
                              RunSolvingJob(job, choice, totals.puzzles, reporter_));
    reporter_.Summary(WithCommas(totals.were_minimal) + " minimal already");
    return outcome;
  }

 private:
  InputFlags input_;
  OutputFlags output_;
  SolverFlags solver_;
  ThreadsFlag threads_;
  Reporter reporter_;
  std::optional<std::uint64_t> seed_;
  bool as_marks_ = false;
};

const Registration<MinimizeCommand> kMinimizeCommand(
    "minimize", "Remove givens, or restore candidates, while the solution stays the only one");

}  // namespace
}  // namespace ninefold
