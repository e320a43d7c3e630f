#include "bench/hunt.h"

#include <iostream>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "bench/report/hunt_report.h"
#include "engine/core/errors.h"
#include "engine/generate/corpora.h"
#include "engine/io/write/file_name.h"
#include "engine/process/stop.h"
#include "engine/report/document.h"
#include "tools/cli/contender_flags.h"
#include "tools/cli/io_flags.h"
#include "tools/cli/long_run.h"
#include "tools/cli/solver_flags.h"

namespace ninefold {
namespace {

class HuntCommand final : public Command {
 public:
  void Declare(Options& options) override {
    input_.Declare(options);
    options.front().help =
        "Puzzles to start from, or '-' for standard input; default: the shipped corpus minimal";
    contenders_.Declare(options);
    options.push_back(
        {"--by", "WHAT", &by_, "The cost to raise; default: time", {"time", "guesses"}});
    options.push_back(
        {"-n", "N", &count_, absl::StrCat("How many puzzles to print; default: ", count_)});
    options.push_back(
        {"--time", "SECONDS", &seconds_, absl::StrCat("How long to search; default: ", seconds_)});
    options.push_back(
        {"--any", "", &settings_.any, "Stop at the first solution, without the proof"});
    options.push_back({"--as-given", "", &settings_.as_given,
                       "Seek puzzles that are slow as they stand, and not under most transforms"});
    options.push_back({"--seed", "S", &settings_.seed, "For the random choices; default: 1"});
    solver_.DeclareIsa(options);
    options.push_back({"--format",
                       "F",
                       &format_,
                       "A puzzle a line, or a table with its costs; default: csv if -o names a "
                       ".csv file, or line",
                       {"line", "csv"}});
    output_.DeclarePath(options);
    reporter_.Declare(options);
  }

  absl::StatusOr<Outcome> Run() override {
    constexpr std::uint64_t kMostPuzzles = 100'000;
    NINEFOLD_ASSIGN_OR_RETURN(const SolverChoice choice, solver_.Resolve());
    NINEFOLD_ASSIGN_OR_RETURN(const Contenders contenders, contenders_.Resolve(choice.isa));
    const std::vector<Contender> solvers = contenders.All();
    if (solvers.size() != 1) {
      return absl::InvalidArgumentError("hunt takes one --solver, --plugin or --external");
    }
    if (seconds_ <= 0) return absl::InvalidArgumentError("--time must be more than 0");
    if (count_ == 0 || count_ > kMostPuzzles) {
      return absl::InvalidArgumentError(absl::StrCat("-n must be from 1 to ", kMostPuzzles));
    }
    settings_.any |= solvers[0].claim == Claim::kSolution;
    settings_.timeout = contenders_.timeout();
    absl::StatusOr<Outcome> outcome = Hunt(solvers[0]);
    HonourStopSignal();
    return outcome;
  }

 private:
  absl::StatusOr<Outcome> Hunt(const Contender& solver) {
    NINEFOLD_ASSIGN_OR_RETURN(const bench::PuzzleSet starts, ReadStarts());
    const bench::HuntGoal goal = {count_, seconds_, by_ == "guesses"};
    bench::HuntResult result;
    LateOutputs outputs;
    const std::string path = output_.Resolve().path;
    const bool csv = format_.empty() ? FormatOfName(path) == Format::kCsv : format_ == "csv";
    if (format_.empty() && FormatOfName(path) == Format::kJsonl) {
      return absl::InvalidArgumentError(path + ": hunt writes lines or CSV, and not JSON Lines");
    }
    outputs.Add("-o", path.empty() ? "-" : path,
                [&] { return csv ? FoundAsCsv(result) : FoundAsLines(result); });
    NINEFOLD_RETURN_IF_ERROR(outputs.Open());
    CatchStopSignals();
    {
      Runner runner;
      LongRunProgress progress(reporter_);
      NINEFOLD_ASSIGN_OR_RETURN(result,
                                bench::Hunt(runner, solver, starts, goal, settings_,
                                            std::bind_front(&LongRunProgress::Show, &progress)));
    }
    if (!result.found.empty()) {
      NINEFOLD_RETURN_IF_ERROR(outputs.Write());
      reporter_.Summary(Summary(result, goal, starts.name));
    }
    if (result.fault) {
      std::cerr << "ninefold: " << solver.name << ": " << result.fault->detail << '\n';
      if (!result.fault->log.empty()) std::cerr << report::Indented(result.fault->log);
    }
    return result.fault || malformed_ ? Outcome::kFailed : Outcome::kPassed;
  }

  absl::StatusOr<bench::PuzzleSet> ReadStarts() {
    Input input = input_.Resolve();
    input.wants_labels = false;
    input.classic_command = "hunt";
    for (ShippedCorpus& corpus : ShippedCorpora()) {
      if (input.files.empty() && corpus.name == "minimal") {
        return bench::PuzzleSet{corpus.name, std::move(corpus.puzzles)};
      }
    }
    NINEFOLD_ASSIGN_OR_RETURN(Corpus read, reporter_.Read(input));
    malformed_ = !read.malformed.empty();
    const std::string name = absl::StrJoin(input.files, ", ");
    if (read.puzzles.empty()) return absl::InvalidArgumentError(name + ": no puzzle to start from");
    return bench::PuzzleSet{name, std::move(read.puzzles)};
  }

  InputFlags input_;
  ContenderFlags contenders_;
  SolverFlags solver_;
  OutputFlags output_;
  Reporter reporter_;
  bench::Settings settings_;
  std::string by_ = "time";
  std::string format_;
  std::uint64_t count_ = bench::HuntGoal().count;
  double seconds_ = bench::HuntGoal().seconds;
  bool malformed_ = false;
};

const Registration<HuntCommand> kHuntCommand("hunt",
                                             "Search for the puzzles on which a solver is slowest");

}  // namespace
}  // namespace ninefold
