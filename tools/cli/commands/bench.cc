#include <filesystem>
#include <set>

#include "absl/strings/str_cat.h"
#include "bench/json.h"
#include "bench/measure.h"
#include "bench/report/history.h"
#include "bench/report/report.h"
#include "engine/core/errors.h"
#include "engine/generate/corpora.h"
#include "engine/process/stop.h"
#include "engine/report/escape.h"
#include "tools/cli/bench_flags.h"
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
    options.push_back({"--baseline", "FILE", &baseline_,
                       "Exit 1 on a slowdown against this earlier --json, whose settings become "
                       "the defaults"});
    options.push_back({"--threshold", "PERCENT", &threshold_,
                       "The slowdown that --baseline allows; default: 10"});
    options.push_back({.names = "--gate",
                       .value = "WHAT[,...]",
                       .target = &gate_,
                       .help = "What --baseline judges; default: time",
                       .choices = {"time", "guesses"},
                       .comma_separated = true});
    options.push_back({"--strict", "", &strict_, "Exit 1 if --baseline is inconclusive"});
    options.push_back(
        {"--history", "", &history_,
         "Time nothing: each FILE is an earlier --json, and the report is their trend"});
    reporter_.Declare(options);
  }

  absl::StatusOr<Outcome> Run() override {
    if (baseline_.empty() && (strict_ || !gate_.empty())) {
      return absl::InvalidArgumentError("--strict and --gate need --baseline");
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

  // The report goes to standard output, unless something else does.
  void AddReport(const report::Document& document, LateOutputs& outputs) const {
    outputs.Add("--html", html_, [&] { return ToHtml(document); });
    const std::string path = output_.Resolve().path;
    outputs.Add("-o", path.empty() && !outputs.TakesStandardOutput() ? "-" : path,
                [&] { return format_ == "markdown" ? ToMarkdown(document) : ToText(document); });
  }

  absl::StatusOr<Outcome> Benchmark() {
    std::optional<bench::SavedRun> baseline;
    if (!baseline_.empty()) {
      NINEFOLD_ASSIGN_OR_RETURN(baseline, bench::ReadSavedRun(baseline_));
    }
    NINEFOLD_ASSIGN_OR_RETURN(const BenchChoice choice,
                              flags_.Resolve(Defaults(baseline), reporter_));
    if (baseline) {
      NINEFOLD_RETURN_IF_ERROR(CheckComparable(*baseline, choice.settings, ChosenGate()));
    }
    NINEFOLD_ASSIGN_OR_RETURN(const std::vector<bench::PuzzleSet> corpora, ReadCorpora());
    for (const bench::PuzzleSet& corpus : corpora) {
      if (!corpus.marks.empty()) NINEFOLD_RETURN_IF_ERROR(CheckAllTakePencilMarks(choice.solvers));
    }

    bench::Results results = {};
    report::Document document;
    LateOutputs outputs;
    outputs.Add("--json", json_, [&] { return ToJson(results); });
    outputs.Add("--svg", svg_, [&] { return ToSvg(ThroughputFigure(results)); });
    outputs.Add("--csv", csv_, [&] { return RankingCsv(results); });
    outputs.Add("--costs", costs_, [&] { return CostsCsv(results); });
    outputs.Add("--slowest", slowest_, [&] { return SlowestPuzzles(results, keep_); });
    AddReport(document, outputs);
    NINEFOLD_RETURN_IF_ERROR(outputs.Open());

    CatchStopSignals();
    NINEFOLD_ASSIGN_OR_RETURN(results, Measure(choice, corpora));
    std::optional<bench::Comparison> comparison;
    if (baseline && !results.stopped) comparison = Judge(*baseline, results, corpora);
    document = Report(results, comparison);
    NINEFOLD_RETURN_IF_ERROR(outputs.Write());

    const std::vector<std::string> complaints = results.Complaints();
    for (const std::string& line : complaints) reporter_.Summary("ninefold: " + line);
    const bench::Judgement worst_allowed =
        strict_ ? bench::Judgement::kPassed : bench::Judgement::kInconclusive;
    const bool passed = !malformed_ && complaints.empty() &&
                        (!comparison || comparison->judgement <= worst_allowed);
    return passed ? Outcome::kPassed : Outcome::kFailed;
  }

  bench::Settings Defaults(const std::optional<bench::SavedRun>& baseline) const {
    bench::Settings settings = baseline ? baseline->settings : bench::Settings();
    settings.every_puzzle = !costs_.empty() || !slowest_.empty();
    settings.rate_every_puzzle = !costs_.empty() || !html_.empty();
    if (settings.every_puzzle && !baseline) settings.sample = 0;
    return settings;
  }

  bench::Gate ChosenGate() const {
    const std::set<std::string> named(gate_.begin(), gate_.end());
    return {named.empty() || named.contains("time"), named.contains("guesses"), threshold_ / 100};
  }

  absl::StatusOr<bench::Results> Measure(const BenchChoice& choice,
                                         const std::vector<bench::PuzzleSet>& corpora) {
    Runner runner(Runner::Variants::kInThisProcess);
    LongRunProgress progress(reporter_);
    return bench::Measure(runner, choice.solvers, corpora, choice.settings,
                          std::bind_front(&LongRunProgress::Show, &progress));
  }

  bench::Comparison Judge(const bench::SavedRun& baseline, const bench::Results& results,
                          const std::vector<bench::PuzzleSet>& corpora) {
    return CompareUntilSure(
        baseline, Summarise(results), ChosenGate(), [&](const std::vector<bench::Change>& open) {
          reporter_.Summary("too noisy to judge, so measuring again");
          LongRunProgress progress(reporter_);
          return MeasureAgain(results, corpora, open,
                              std::bind_front(&LongRunProgress::Show, &progress));
        });
  }

  absl::StatusOr<Outcome> ShowHistory() {
    const std::vector<std::string> files = input_.Resolve().files;
    if (files.empty() || !(baseline_ + json_ + costs_ + slowest_).empty()) {
      return absl::InvalidArgumentError(
          "--history takes the files that --json wrote, and no --baseline, --json, --costs or "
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
    outputs.Add("--csv", csv_, [&] { return history.Csv(); });
    AddReport(document, outputs);
    NINEFOLD_RETURN_IF_ERROR(outputs.Open());
    NINEFOLD_RETURN_IF_ERROR(outputs.Write());
    return Outcome::kPassed;
  }

  absl::StatusOr<std::vector<bench::PuzzleSet>> ReadCorpora() {
    std::vector<bench::PuzzleSet> corpora;
    if (input_.Resolve().files.empty()) {
      for (ShippedCorpus& corpus : ShippedCorpora()) {
        corpora.push_back({corpus.name, std::move(corpus.puzzles)});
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
    corpus.puzzles.swap(read.puzzles);
    corpus.marks.swap(read.candidates);
    corpus.where = [read = std::move(read)](std::size_t i) { return read.Where(i); };
    return corpus;
  }

  InputFlags input_;
  BenchFlags flags_;
  OutputFlags output_;
  Reporter reporter_;
  std::string format_ = "text";
  std::string json_, html_, svg_, csv_, costs_, slowest_, baseline_;
  std::vector<std::string> gate_;
  std::uint64_t keep_ = 100;
  double threshold_ = 10;
  bool strict_ = false;
  bool history_ = false;
  bool malformed_ = false;
};

const Registration<BenchCommand> kBenchCommand("bench", "Compare solvers' speed");

}  // namespace
}  // namespace ninefold
