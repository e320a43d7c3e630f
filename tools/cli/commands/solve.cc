#include <numeric>
#include <string>
#include <vector>

#include "engine/core/errors.h"
#include "engine/pipeline/jobs.h"
#include "tools/cli/io_flags.h"
#include "tools/cli/solver_flags.h"
#include "tools/cli/solving_summary.h"

namespace ninefold {
namespace {

class SolveCommand final : public Command {
 public:
  void Declare(Options& options) override {
    input_.Declare(options);
    options.push_back(
        {"--any", "", &any_, "Print the first solution found, and skip the proof of uniqueness"});
    options.push_back(
        {"--strict", "", &strict_, "Exit 1 unless every puzzle has exactly one solution"});
    options.push_back({.names = "--only",
                       .value = "STATUS[,...]",
                       .target = &only_,
                       .help = "Print the input rows that have this status",
                       .choices = {kStatusNames.begin(), kStatusNames.end()},
                       .comma_separated = true});
    solver_.Declare(options);
    threads_.Declare(options);
    output_.Declare(options);
    reporter_.Declare(options);
  }

  absl::StatusOr<Outcome> Run() override {
    NINEFOLD_ASSIGN_OR_RETURN(const SolveTask task, ResolveTask());
    StatusCounts counts = {};
    Job job = SolveJob(input_.Resolve(), output_.Resolve(), task, counts);
    NINEFOLD_ASSIGN_OR_RETURN(job.threads, threads_.Resolve());
    NINEFOLD_ASSIGN_OR_RETURN(const Outcome outcome,
                              RunSolvingJob(job, task.choice, counts, reporter_));
    const bool all_unique = counts[static_cast<int>(Status::kUnique)] ==
                            std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
    return strict_ && !all_unique ? Outcome::kFailed : outcome;
  }

 private:
  absl::StatusOr<SolveTask> ResolveTask() const {
    NINEFOLD_ASSIGN_OR_RETURN(const SolverChoice choice, solver_.Resolve());
    SolveTask task = {choice, any_ ? Proof::kNone : Proof::kUniqueness};
    bool needs_proof = strict_;
    if (!only_.empty()) task.only.emplace();
    for (const std::string& name : only_) {
      const Status status = *ParseStatus(name);
      task.only->set(static_cast<int>(status));
      needs_proof |= status == Status::kUnique || status == Status::kMultiple;
      if (status == Status::kSolved && !any_) {
        return absl::InvalidArgumentError("--only solved needs --any; or ask for unique,multiple");
      }
    }
    if (any_ && needs_proof) {
      return absl::InvalidArgumentError(
          "--any skips the proof that --strict, --only unique and --only multiple need");
    }
    return task;
  }

  InputFlags input_;
  OutputFlags output_;
  SolverFlags solver_;
  ThreadsFlag threads_;
  Reporter reporter_;
  bool any_ = false;
  bool strict_ = false;
  std::vector<std::string> only_;
};

const Registration<SolveCommand> kSolveCommand(
    "solve", "Solve every puzzle, and prove whether its solution is the only one");

}  // namespace

}  // namespace ninefold
