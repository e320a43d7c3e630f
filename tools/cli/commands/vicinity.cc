#include "engine/generate/vicinity.h"

#include <vector>

#include "absl/strings/str_cat.h"
#include "engine/batch/arena.h"
#include "engine/core/errors.h"
#include "engine/core/grid.h"
#include "engine/core/numbers.h"
#include "engine/core/stopwatch.h"
#include "tools/cli/io_flags.h"
#include "tools/cli/puzzle_writer.h"
#include "tools/cli/reporter.h"
#include "tools/cli/solver_flags.h"

namespace ninefold {
namespace {

class VicinityCommand final : public Command {
 public:
  void Declare(Options& options) override {
    input_.Declare(options);
    options.insert(
        options.end(),
        {{"--remove", "P", &request_.move.remove, "How many givens to remove; default: 1"},
         {"--add", "Q", &request_.move.add, "How many givens to add; default: 1"},
         {"--same-pattern", "", &request_.move.same_pattern,
          "Add givens only where some were removed"},
         {"--minimal", "", &request_.minimal, "Keep only minimal puzzles"},
         {"--rounds", "N", &request_.rounds,
          "Search N times, each time around the puzzles just found; default: 1"},
         {"--max-grids", "N", &request_.max_grids,
          "Refuse a move that makes more grids than this of one puzzle; default: 1e9"}});
    output_.Declare(options);
    solver_.DeclareIsa(options);
    threads_.Declare(options);
    reporter_.Declare(options);
  }

  absl::StatusOr<Outcome> Run() override {
    NINEFOLD_ASSIGN_OR_RETURN(const int threads, threads_.Resolve());
    NINEFOLD_ASSIGN_OR_RETURN(const SolverChoice choice, solver_.Resolve());
    request_.isa = choice.isa;
    Input input = input_.Resolve();
    input.wants_labels = false;
    input.classic_command = "vicinity";
    NINEFOLD_ASSIGN_OR_RETURN(const Corpus corpus, reporter_.Read(input));
    NINEFOLD_RETURN_IF_ERROR(CheckVicinityRequest(corpus.puzzles.classic(), request_));
    Output output = output_.Resolve();
    output.style.fields = {"solution", "clues", "parent", "round"};
    NINEFOLD_ASSIGN_OR_RETURN(PuzzleWriter writer, PuzzleWriter::Open(output));

    const Stopwatch clock;
    absl::Status status;
    WithThreads(threads, [&] {
      status = SearchVicinity(corpus.puzzles.classic(), request_,
                              [&](const VicinityPart& part) { return Write(part, writer); });
    });
    reporter_.ClearProgress();
    NINEFOLD_RETURN_IF_ERROR(status);
    NINEFOLD_RETURN_IF_ERROR(writer.Commit());
    reporter_.Summary(absl::StrCat(DescribeRate(writer.written(), clock.Seconds()), ", found in ",
                                   Counted(rounds_, "round"), " around ",
                                   Counted(corpus.puzzles.size(), "puzzle")));
    return corpus.malformed.empty() ? Outcome::kPassed : Outcome::kFailed;
  }

 private:
  absl::Status Write(const VicinityPart& part, PuzzleWriter& writer) {
    std::vector<GridView> puzzles;
    for (const Neighbour& one : part.found) puzzles.emplace_back(one.puzzle);
    if (!puzzles.empty()) reporter_.ClearProgress();
    absl::Status status = writer.Write(puzzles, [&](std::size_t i, std::vector<Value>& values) {
      const auto clues = static_cast<std::uint64_t>(CountGivens(puzzles[i]));
      values = {part.found[i].solution, clues, *part.found[i].parent, part.round};
    });
    rounds_ = part.round;
    // How long later rounds will take is not known.
    reporter_.Progress(writer.written(),
                       request_.rounds == 1 ? std::optional(part.done) : std::nullopt);
    return status;
  }

  InputFlags input_;
  OutputFlags output_;
  SolverFlags solver_;
  ThreadsFlag threads_;
  Reporter reporter_;
  VicinityRequest request_;
  std::uint64_t rounds_ = 0;
};

const Registration<VicinityCommand> kVicinityCommand(
    "vicinity", "Find the puzzles that come from removing some givens and adding others");

}  // namespace
}  // namespace ninefold
