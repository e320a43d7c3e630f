#include <optional>
#include <random>
#include <string>

#include "absl/strings/str_cat.h"
#include "engine/batch/parallel.h"
#include "engine/core/errors.h"
#include "engine/core/grid.h"
#include "engine/core/numbers.h"
#include "engine/core/stopwatch.h"
#include "engine/generate/generator.h"
#include "tools/cli/command.h"
#include "tools/cli/io_flags.h"
#include "tools/cli/puzzle_writer.h"
#include "tools/cli/reporter.h"
#include "tools/cli/solver_flags.h"

namespace ninefold {
namespace {

class GenerateCommand final : public Command {
 public:
  void Declare(Options& options) override {
    options.push_back({"-n,--number", "N", &series_.count, "How many puzzles; default: 1"});
    options.push_back({"--seed", "S", &seed_, "Default: a random one, which the summary prints"});
    options.push_back({"--skip", "K", &series_.skip, "Start at the seed's puzzle K, from 0"});
    DeclareCriteria(options, series_.criteria);
    output_.Declare(options);
    solver_.DeclareIsa(options);
    threads_.Declare(options);
    reporter_.Declare(options);
  }

  absl::StatusOr<Outcome> Run() override {
    NINEFOLD_ASSIGN_OR_RETURN(const int threads, threads_.Resolve());
    NINEFOLD_ASSIGN_OR_RETURN(const SolverChoice choice, solver_.Resolve());
    NINEFOLD_ASSIGN_OR_RETURN(const Recipe recipe, MakeRecipe(series_.criteria));
    series_.isa = choice.isa;
    series_.seed = seed_ ? *seed_ : std::random_device()();

    const Stopwatch clock;
    absl::Status status;
    WithThreads(threads, [&] { status = Write(output_.Resolve(), recipe.geometry); });
    reporter_.ClearProgress();
    NINEFOLD_RETURN_IF_ERROR(status);
    reporter_.Summary(absl::StrCat(
        DescribeRate(series_.count, clock.Seconds()), ", seed ", series_.seed,
        series_.criteria.allow_multiple ? ", " + WithCommas(ambiguous_) + " ambiguous" : ""));
    return Outcome::kPassed;
  }

 private:
  static void DeclareCriteria(Options& options, Criteria& criteria) {
    std::vector<std::string> difficulties;
    difficulties.reserve(kDifficulties.size());
    for (const Difficulty& difficulty : kDifficulties) difficulties.emplace_back(difficulty.name);
    options.insert(
        options.end(),
        {{"--size", "N", &criteria.size, "The side of the grids; default: 9"},
         {"--box", "RxC", &criteria.box,
          "The rows and columns of a box; default: the squarest that is no taller than it is wide"},
         {"--difficulty", "D", &criteria.difficulty,
          "How many cells to remove; default: medium, or minimal with --tier or --se",
          difficulties},
         {"--clues", "A-B", &criteria.clues, "The number of clues, or a range of them"},
         {"--pattern", "GRID", &criteria.pattern,
          "Put the givens where these 81 cells have anything but . or 0"},
         {"--symmetry",
          "NAME",
          &criteria.symmetry,
          "The symmetry of the givens; default: none",
          {kSymmetryNames.begin(), kSymmetryNames.end()}},
         {"--tier",
          "NAME",
          &criteria.tier,
          "Only puzzles whose simplest solution takes this tier of techniques",
          {kTierNames.begin(), kTierNames.end()}},
         {"--se", "X-Y", &criteria.se,
          "Only puzzles whose rating on Sudoku Explainer's scale is in this range"},
         {"--allow-multiple", "", &criteria.allow_multiple,
          "Remove cells blindly, so a puzzle may have several solutions"},
         {"--unsolvable", "", &criteria.unsolvable,
          "Change one given, so that no rule is broken and no solution is left"},
         {"--shared-grids", "", &criteria.shared_grids,
          "Start from the same grids whatever the other options are, as release 1 did"},
         {"--attempts", "N", &criteria.attempts,
          absl::StrCat("Stop if N attempts give no such puzzle; default: ", kDefaultAttempts,
                       ", or ", kDefaultSearches, " for a search or above 9x9")}});
  }

  absl::Status Write(Output output, Geometry geometry) {
    output.style.fields = {"solution", "clues"};
    NINEFOLD_ASSIGN_OR_RETURN(PuzzleWriter writer, PuzzleWriter::Open(output, geometry));
    NINEFOLD_RETURN_IF_ERROR(Generate(series_, [&](absl::Span<const AnyGenerated> some) {
      std::vector<GridView> puzzles;
      for (const AnyGenerated& made : some) puzzles.push_back(made.puzzle);
      if (!some.empty()) reporter_.ClearProgress();
      absl::Status written = writer.Write(puzzles, [&](std::size_t i, std::vector<Value>& values) {
        const auto& [puzzle, solution, status] = some[i];
        const Value label = status == Status::kUnsolvable ? Value() : Value(solution);
        values = {label, static_cast<std::uint64_t>(CountGivens(puzzle))};
        ambiguous_ += status == Status::kMultiple ? 1 : 0;
      });
      reporter_.Progress(writer.written(), 1.0 * writer.written() / series_.count);
      return written;
    }));
    return writer.Commit();
  }

  Series series_;
  std::optional<std::uint64_t> seed_;
  OutputFlags output_;
  SolverFlags solver_;
  ThreadsFlag threads_;
  Reporter reporter_;
  std::uint64_t ambiguous_ = 0;
};

const Registration<GenerateCommand> kGenerateCommand("generate", "Make puzzles");

}  // namespace
}  // namespace ninefold
