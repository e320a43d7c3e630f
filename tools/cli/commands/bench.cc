#include <algorithm>
#include <filesystem>
#include <set>

#include "absl/strings/str_cat.h"
#include "bench/json.h"
#include "bench/measure.h"
#include "bench/report/history.h"
#include "bench/report/report.h"
#include "engine/core/errors.h"
#include "engine/core/sizes.h"
#include "engine/generate/corpora.h"
#include "engine/io/write/file_name.h"
#include "engine/process/stop.h"
#include "engine/report/escape.h"
#include "tools/cli/bench_flags.h"
#include "tools/cli/gate_flags.h"
#include "tools/cli/io_flags.h"
#include "tools/cli/long_run.h"
#include "tools/cli/reporter.h"

namespace ninefold {
namespace {

class BenchCommand final : public Command {
 public:
  void Declare(Options& options) override {
    input_.Declare(options);
    options.front().help = "A corpus, or '-' for standard input; default: the shipped corpora";
    flags_.Declare(options);
    DeclareOutputs(options);
    gate_flags_.Declare(options);
    options.push_back(
        {"--history", "", &history_,
         "Time nothing: each FILE is an earlier --json, and the report is their trend"});
    reporter_.Declare(options);
  }

  absl::StatusOr<Outcome> Run() override {
    if (flags_.is_host()) {
      NINEFOLD_RETURN_IF_ERROR(flags_.Host());
      return Outcome::kPassed;
    }
    if (history_) return ShowHistory();
    absl::StatusOr<Outcome> outcome = Benchmark();
    HonourStopSignal();
    return outcome;
  }

 private:
  void DeclareOutputs(Options& options) {
    options.push_back(
        {"--format", "F", &format_, "The report's format; default: text", {"text", "markdown"}});
    output_.DeclarePath(options);
    options.push_back({"--json", "FILE", &json_, "Also write Google Benchmark's JSON"});
    options.push_back({"--html", "FILE", &html_, "Also write one page with plots"});
    options.push_back({"--svg", "FILE", &svg_, "Also write the plot of puzzles a second"});
    options.push_back({"--csv", "FILE", &csv_, "Also write the ranking of solvers by corpus"});
    options.push_back({"--costs", "FILE", &costs_,
                       "Also write each puzzle's time, guesses, clues and tier as CSV"});
    options.push_back(
        {"--slowest", "FILE", &slowest_, "Also write the slowest puzzles as a corpus"});
    options.push_back({"--keep", "N", &keep_,
                       absl::StrCat("How many --slowest takes from a corpus; default: ", keep_)});
  }

  // The report goes to standard output, unless something else does. Without --format, a name that
  // ends in .csv asks for the table.
  absl::Status AddReport(const report::Document& document, const std::function<std::string()>& csv,
                         LateOutputs& outputs) const {
    outputs.Add("--csv", csv_, csv);
    outputs.Add("--html", html_, [&] { return ToHtml(document); });
    const std::string path = output_.Resolve().path;
    const Format named = format_.empty() ? FormatOfName(path) : Format::kLine;
    if (named != Format::kLine && named != Format::kCsv) {
      return absl::InvalidArgumentError(path +
                                        ": bench does not write that format; use --json or --csv");
    }
    const auto text = [&] {
      return format_ == "markdown" ? ToMarkdown(document) : ToText(document);
    };
    outputs.Add("-o", path.empty() && !outputs.TakesStandardOutput() ? "-" : path,
                named == Format::kCsv ? csv : text);
    return absl::OkStatus();
  }

  absl::StatusOr<Outcome> Benchmark() {
    std::optional<bench::SavedRun> baseline;
    if (!gate_flags_.baseline().empty()) {
      NINEFOLD_ASSIGN_OR_RETURN(baseline, bench::ReadSavedRun(gate_flags_.baseline()));
    }
    NINEFOLD_ASSIGN_OR_RETURN(const std::vector<bench::PuzzleSet> corpora, ReadCorpora(baseline));
    const BenchPurpose purpose = {gate_flags_.Resolve(), baseline.has_value(), !json_.empty(),
                                  corpora.front().puzzles.geometry()};
    NINEFOLD_ASSIGN_OR_RETURN(const BenchChoice choice,
                              flags_.Resolve(Defaults(baseline), purpose, reporter_));
    NINEFOLD_ASSIGN_OR_RETURN(const std::optional<bench::Gate> gate, GateFor(choice, baseline));
    for (const bench::PuzzleSet& corpus : corpora) {
      if (corpus.puzzles.geometry() != purpose.geometry) {
        return absl::InvalidArgumentError(
            absl::StrCat(corpus.name, " is not ", SizeName(purpose.geometry), ", as ",
                         corpora.front().name, " is; time each size in a run of its own"));
      }
      if (!corpus.marks.empty()) NINEFOLD_RETURN_IF_ERROR(CheckAllTakePencilMarks(choice.solvers));
    }

    bench::Results results = {};
    report::Document document;
    LateOutputs outputs;
    outputs.Add("--json", json_, [&] { return ToJson(results); });
    outputs.Add("--svg", svg_, [&] { return ToSvg(ThroughputFigure(results)); });
    outputs.Add("--costs", costs_, [&] { return CostsCsv(results); });
    outputs.Add("--slowest", slowest_, [&] { return SlowestPuzzles(results, keep_); });
    NINEFOLD_RETURN_IF_ERROR(AddReport(
        document, [&] { return RankingCsv(results); }, outputs));
    NINEFOLD_RETURN_IF_ERROR(outputs.Open());

    CatchStopSignals();
    NINEFOLD_ASSIGN_OR_RETURN(results, Measure(choice, corpora));
    std::optional<bench::Comparison> comparison;
    if (gate && !results.stopped) {
      comparison =
          baseline ? Judge(*baseline, results, corpora, *gate) : CompareWithOld(results, *gate);
    }
    document = Report(results, comparison);
    NINEFOLD_RETURN_IF_ERROR(outputs.Write());

    const std::vector<std::string> complaints = results.Complaints();
    for (const std::string& line : complaints) reporter_.Summary("ninefold: " + line);
    if (malformed_ || !complaints.empty()) return Outcome::kFailed;
    return comparison ? gate_flags_.OutcomeOf(comparison->judgement()) : Outcome::kPassed;
  }

  bench::Settings Defaults(const std::optional<bench::SavedRun>& baseline) const {
    bench::Settings settings = baseline ? baseline->settings : bench::Settings();
    settings.every_puzzle = !costs_.empty() || !slowest_.empty();
    settings.rate_every_puzzle = !costs_.empty() || !html_.empty();
    if (settings.every_puzzle && !baseline) settings.sample = 0;
    return settings;
  }

  absl::StatusOr<std::optional<bench::Gate>> GateFor(
      const BenchChoice& choice, const std::optional<bench::SavedRun>& baseline) {
    std::optional<bench::Gate> gate = gate_flags_.Resolve();
    if (!gate) return gate;
    gate->bystander = choice.bystander;
    if (baseline) NINEFOLD_RETURN_IF_ERROR(CheckComparable(*baseline, choice.settings, *gate));
    if (baseline || choice.old_against_new) return gate;
    if (json_.empty() || gate_flags_.strict()) {
      return absl::InvalidArgumentError(
          "--threshold, --gate and --strict need something to compare with: give --baseline, or an "
          "old and a new solver");
    }
    reporter_.Summary("nothing is judged without --baseline; this run is only saved");
    return std::nullopt;
  }

  absl::StatusOr<bench::Results> Measure(const BenchChoice& choice,
                                         const std::vector<bench::PuzzleSet>& corpora) {
    Runner runner(Runner::Variants::kInThisProcess);
    LongRunProgress progress(reporter_);
    return bench::Measure(runner, choice.solvers, corpora, choice.settings,
                          std::bind_front(&LongRunProgress::Show, &progress));
  }

  bench::Comparison Judge(const bench::SavedRun& baseline, const bench::Results& results,
                          const std::vector<bench::PuzzleSet>& corpora, const bench::Gate& gate) {
    return CompareUntilSure(
        baseline, Summarise(results), gate, [&](const std::vector<bench::Change>& open) {
          reporter_.Summary("too noisy to judge, so measuring again");
          LongRunProgress progress(reporter_);
          return MeasureAgain(results, corpora, open,
                              std::bind_front(&LongRunProgress::Show, &progress));
        });
  }

  absl::StatusOr<Outcome> ShowHistory() {
    const std::vector<std::string> files = input_.Resolve().files;
    if (files.empty() || gate_flags_.Resolve() || !(json_ + costs_ + slowest_).empty()) {
      return absl::InvalidArgumentError(
          "--history takes the files that --json wrote, and no gate, --json, --costs or "
          "--slowest");
    }
    std::vector<bench::SavedRun> runs;
    std::set<std::string> labels;
    for (const std::string& file : files) {
      NINEFOLD_ASSIGN_OR_RETURN(runs.emplace_back(), bench::ReadSavedRun(file));
      std::string& label = runs.back().settings.label;
      label = report::UniqueName(
          label.empty() ? std::filesystem::path(file).stem().string() : label, labels);
    }
    const bench::History history(runs);
    const report::Document document = history.Report();
    LateOutputs outputs;
    outputs.Add("--svg", svg_, [&] { return ToSvg(history.Plot()); });
    NINEFOLD_RETURN_IF_ERROR(AddReport(
        document, [&] { return history.Csv(); }, outputs));
    NINEFOLD_RETURN_IF_ERROR(outputs.Open());
    NINEFOLD_RETURN_IF_ERROR(outputs.Write());
    return Outcome::kPassed;
  }

  absl::StatusOr<std::vector<bench::PuzzleSet>> ReadCorpora(
      const std::optional<bench::SavedRun>& baseline) {
    std::vector<bench::PuzzleSet> corpora;
    if (input_.Resolve().files.empty()) {
      NINEFOLD_ASSIGN_OR_RETURN(const Notation notation, ParseNotation(input_.Resolve().size));
      for (ShippedCorpus& corpus : ShippedCorpora(notation.geometry)) {
        corpora.push_back({corpus.name, std::move(corpus.puzzles)});
      }
      if (corpora.empty()) {
        return absl::InvalidArgumentError(
            "the shipped corpora are 6x6, 9x9 and 16x16; for another size, give a FILE, which "
            "`ninefold generate` can make");
      }
      // The release that saved the baseline may have shipped fewer.
      const auto is_new = [&](const bench::PuzzleSet& corpus) {
        return !baseline->Has(&bench::SavedRun::Entry::corpus, corpus.name);
      };
      if (baseline && !std::all_of(corpora.begin(), corpora.end(), is_new)) {
        std::erase_if(corpora, is_new);
      }
    }
    std::set<std::string> names;
    for (const std::string& file : input_.Resolve().files) {
      NINEFOLD_ASSIGN_OR_RETURN(corpora.emplace_back(), ReadOne(file));
      corpora.back().name = report::UniqueName(corpora.back().name, names);
    }
    return corpora;
  }

  absl::StatusOr<bench::PuzzleSet> ReadOne(const std::string& file) {
    Input input = input_.Resolve();
    input.files = {file};
    input.wants_labels = false;
    input.takes_pencil_marks = true;
    NINEFOLD_ASSIGN_OR_RETURN(Corpus read, reporter_.Read(input));
    if (read.puzzles.empty()) return absl::InvalidArgumentError(file + ": no puzzle to time");
    malformed_ |= !read.malformed.empty();
    bench::PuzzleSet corpus = {file == "-" ? "stdin" : std::filesystem::path(file).filename(), {}};
    corpus.puzzles = std::move(read.puzzles);
    corpus.marks.swap(read.candidates);
    corpus.where = [read = std::move(read)](std::size_t i) { return read.Where(i); };
    return corpus;
  }

  InputFlags input_;
  BenchFlags flags_;
  GateFlags gate_flags_;
  OutputFlags output_;
  Reporter reporter_;
  std::string format_;
  std::string json_, html_, svg_, csv_, costs_, slowest_;
  std::uint64_t keep_ = 100;
  bool history_ = false;
  bool malformed_ = false;
};

const Registration<BenchCommand> kBenchCommand("bench", "Compare solvers' speed");

}  // namespace
}  // namespace ninefold
