#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/errors.h"
#include "engine/core/numbers.h"
#include "engine/pipeline/list_job.h"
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
    options.push_back({"--all", "", &all_, "Print every solution, in lexicographic order"});
    options.push_back({"--limit", "N", &limit_,
                       "With --all: at most N for each puzzle; default: 0, for no limit"});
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
    ListTotals totals;
    StatusCounts& counts = totals.puzzles;
    const std::uint64_t limit = limit_.value_or(0) == 0 ? kUnlimited : *limit_;
    Job job = all_ ? ListJob(input_.Resolve(), output_.Resolve(), task.choice, limit, totals)
                   : SolveJob(input_.Resolve(), output_.Resolve(), task, counts);
    NINEFOLD_ASSIGN_OR_RETURN(job.threads, threads_.Resolve());
    NINEFOLD_ASSIGN_OR_RETURN(const Outcome outcome,
                              RunSolvingJob(job, task.choice, counts, reporter_, all_));
    if (all_) reporter_.Summary(Describe(totals));
    const bool all_unique = counts[static_cast<int>(Status::kUnique)] ==
                            std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
    return strict_ && !all_unique ? Outcome::kFailed : outcome;
  }

 private:
  static std::string Describe(const ListTotals& totals) {
    std::string solutions = Counted(totals.solutions, "solution");
    if (totals.at_limit == 0) return solutions;
    return solutions + "; " + Counted(totals.at_limit, "list") + " stopped at the limit";
  }

  absl::StatusOr<SolveTask> ResolveTask() const {
    if (all_ && (any_ || !only_.empty())) {
      return absl::InvalidArgumentError("--all cannot go with --any or --only");
    }
    if (limit_ && !all_) return absl::InvalidArgumentError("--limit needs --all");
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
  bool all_ = false;
  std::optional<std::uint64_t> limit_;
  bool strict_ = false;
  std::vector<std::string> only_;
};

const Registration<SolveCommand> kSolveCommand(
    "solve", "Solve every puzzle, and prove whether its solution is the only one");

}  // namespace

}  // namespace ninefold
