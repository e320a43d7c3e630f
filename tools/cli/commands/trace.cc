#include <iostream>
#include <string>

#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "engine/core/grid.h"
#include "engine/core/numbers.h"
#include "engine/io/write/file_name.h"
#include "engine/io/write/output_file.h"
#include "tools/cli/command.h"
#include "tools/cli/reporter.h"
#include "tools/play/trace.h"

namespace ninefold {
namespace {

class TraceCommand final : public Command {
 public:
  void Declare(Options& options) override {
    options.push_back(
        {"PUZZLE", "", &source_, "81 cells, or a file with one puzzle; default: standard input"});
    options.push_back({"--solver", "NAME", &trace_.search.solver,
                       "The variant to watch; default: reference", WatchableSolvers()});
    options.push_back({"--format",
                       "F",
                       &format_,
                       "Text or JSON Lines; the default is text, unless -o ends in .jsonl",
                       {"line", "text", "jsonl"}});
    options.push_back(
        {"--limit", "N", &limit_, "Stop at N solutions, or 0 for no limit; default: 1"});
    options.push_back({"--budget", "N", &trace_.search.question.budget,
                       "Give up after N search steps; default: none"});
    options.push_back({"--skip", "N", &trace_.skip, "Leave out the first N events"});
    options.push_back({"-n,--events", "N", &trace_.count, "Print at most N events"});
    options.push_back({"-o,--output", "FILE", &path_, "Write to FILE instead of standard output"});
    reporter_.Declare(options);
  }

  absl::StatusOr<Outcome> Run() override {
    NINEFOLD_ASSIGN_OR_RETURN(const Corpus corpus,
                              ReadCorpus({.files = {source_}, .classic_command = "trace"}, 2));
    if (!corpus.malformed.empty()) {
      std::cerr << corpus.malformed.front().Message() << '\n';
      return Outcome::kFailed;
    }
    if (corpus.puzzles.size() != 1) {
      return absl::InvalidArgumentError(absl::StrCat("trace takes one puzzle, and the input has ",
                                                     corpus.puzzles.empty() ? "none" : "several"));
    }
    trace_.search.puzzle = corpus.puzzles[0].classic();
    trace_.search.question.limit = limit_ == 0 ? kUnlimited : limit_;
    trace_.as_json = format_.empty() ? FormatOfName(path_) == Format::kJsonl : format_ == "jsonl";

    NINEFOLD_ASSIGN_OR_RETURN(const auto output, OutputFile::Open(path_));
    NINEFOLD_ASSIGN_OR_RETURN(const WatchResult result, WriteTrace(trace_, *output));
    NINEFOLD_RETURN_IF_ERROR(output->Commit());
    const Position& end = result.position;
    reporter_.Summary(absl::StrCat(trace_.search.solver, ": ", Counted(end.step, "event"), ", ",
                                   Counted(end.placements, "placement"), "; ", Ending(result)));
    return result.finished && result.answer.gave_up ? Outcome::kFailed : Outcome::kPassed;
  }

 private:
  std::string Ending(const WatchResult& result) const {
    if (!result.finished) return "the search goes on";
    if (result.answer.gave_up) return "gave-up";
    if (HasConflict(trace_.search.puzzle)) return "conflict";
    if (result.answer.solutions == 0) return "unsolvable";
    if (result.answer.solutions == 1) return "solved";
    return WithCommas(result.answer.solutions) + " solutions";
  }

  std::string source_ = "-";
  std::string format_;
  std::string path_;
  std::uint64_t limit_ = 1;
  Trace trace_ = {.search = {.solver = "reference", .puzzle = {}}};
  Reporter reporter_;
};

const Registration<TraceCommand> kTraceCommand("trace", "Print a search, step by step");

}  // namespace
}  // namespace ninefold
