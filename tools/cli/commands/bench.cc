#include <filesystem>
#include <map>
#include <set>

#include "absl/strings/str_cat.h"
#include "bench/json.h"
#include "bench/measure.h"
#include "bench/report.h"
#include "engine/core/errors.h"
#include "engine/generate/corpora.h"
#include "engine/io/write/output_file.h"
#include "tools/cli/bench_flags.h"
#include "tools/cli/io_flags.h"
#include "tools/cli/reporter.h"

namespace ninefold {
namespace {

class BenchCommand final : public Command {
 public:
  void Declare(Options& options) override {
    input_.Declare(options);
    options.front().help = "A corpus, or '-' for standard input; default: the shipped corpora";
    flags_.Declare(options);
    options.push_back(
        {"--format", "F", &format_, "The report's format; default: text", {"text", "markdown"}});
    output_.DeclarePath(options);
    options.push_back({"--json", "FILE", &json_, "Also write Google Benchmark's JSON"});
    options.push_back({"--html", "FILE", &html_, "Also write one page with plots"});
    options.push_back({"--svg", "FILE", &svg_, "Also write the plot of puzzles a second"});
    options.push_back({"--baseline", "FILE", &baseline_,
                       "Exit 1 on a slowdown against this earlier --json, whose settings become "
                       "the defaults"});
    options.push_back({"--threshold", "PERCENT", &threshold_,
                       "The slowdown that --baseline allows; default: 10"});
    reporter_.Declare(options);
  }

  absl::StatusOr<Outcome> Run() override {
    std::optional<bench::Baseline> baseline;
    if (!baseline_.empty()) {
      NINEFOLD_ASSIGN_OR_RETURN(baseline, bench::ReadBaseline(baseline_));
    }
    NINEFOLD_ASSIGN_OR_RETURN(const BenchChoice choice, flags_.Resolve(baseline, reporter_));
    NINEFOLD_ASSIGN_OR_RETURN(const std::vector<bench::PuzzleSet> corpora, ReadCorpora());
    NINEFOLD_ASSIGN_OR_RETURN(const auto destinations, OpenDestinations());

    const absl::StatusOr<bench::Results> results = bench::Measure(
        choice.entrants, corpora, choice.settings,
        [&](std::uint64_t puzzles, double fraction) { reporter_.Progress(puzzles, fraction); });
    reporter_.ClearProgress();
    NINEFOLD_RETURN_IF_ERROR(results.status());

    bench::Document report = bench::Report(*results);
    bool passed = !malformed_ && !results->AnySolverFailed();
    if (baseline) {
      const bench::Comparison comparison = bench::Compare(*baseline, *results, threshold_ / 100);
      report.push_back(bench::Report(comparison));
      passed &= comparison.Passed();
    }
    for (const auto& [format, file] : destinations) {
      NINEFOLD_RETURN_IF_ERROR(file->Write(Render(format, *results, report)));
      NINEFOLD_RETURN_IF_ERROR(file->Commit());
    }
    for (const bench::SolverResult& solver : results->solvers) {
      if (!solver.failure) continue;
      reporter_.Summary(absl::StrCat("ninefold: ", solver.name, ": ", *solver.failure));
    }
    return passed ? Outcome::kPassed : Outcome::kFailed;
  }

 private:
  absl::StatusOr<std::vector<bench::PuzzleSet>> ReadCorpora() {
    std::vector<bench::PuzzleSet> corpora;
    if (input_.Resolve().files.empty()) {
      for (ShippedCorpus& corpus : ShippedCorpora()) {
        corpora.push_back({corpus.name, std::move(corpus.puzzles)});
      }
    }
    std::set<std::string> names;
    for (const std::string& file : input_.Resolve().files) {
      NINEFOLD_ASSIGN_OR_RETURN(bench::PuzzleSet corpus, ReadOne(file));
      const std::string name = corpus.name;
      for (int number = 2; !names.insert(corpus.name).second; ++number) {
        corpus.name = absl::StrCat(name, "#", number);
      }
      corpora.push_back(std::move(corpus));
    }
    return corpora;
  }

  absl::StatusOr<bench::PuzzleSet> ReadOne(const std::string& file) {
    Input input = input_.Resolve();
    input.files = {file};
    input.wants_labels = false;
    NINEFOLD_ASSIGN_OR_RETURN(Corpus read, reporter_.Read(input));
    if (read.puzzles.empty()) return absl::InvalidArgumentError(file + ": no puzzle to time");
    malformed_ |= !read.malformed.empty();
    bench::PuzzleSet corpus = {file == "-" ? "stdin" : std::filesystem::path(file).filename(), {}};
    corpus.puzzles.swap(read.puzzles);
    corpus.where = [read = std::move(read)](std::size_t i) { return read.Where(i); };
    return corpus;
  }

  struct Destination {
    std::string format;
    std::unique_ptr<OutputFile> file;
  };

  // A path that cannot be written is better found before the run than after it.
  absl::StatusOr<std::vector<Destination>> OpenDestinations() const {
    std::map<std::string, std::string> paths = {{"json", json_}, {"html", html_}, {"svg", svg_}};
    const bool stdout_is_taken = json_ == "-" || html_ == "-" || svg_ == "-";
    paths[format_] = output_.Resolve().path;
    if (paths[format_].empty() && !stdout_is_taken) paths[format_] = "-";
    std::vector<Destination> destinations;
    for (const auto& [format, path] : paths) {
      if (path.empty()) continue;
      NINEFOLD_ASSIGN_OR_RETURN(std::unique_ptr<OutputFile> file, OutputFile::Open(path));
      destinations.push_back({format, std::move(file)});
    }
    return destinations;
  }

  static std::string Render(const std::string& format, const bench::Results& results,
                            const bench::Document& report) {
    if (format == "json") return ToJson(results);
    if (format == "html") return ToHtml(report);
    if (format == "svg") return ToSvg(ThroughputPlot(results));
    return format == "markdown" ? ToMarkdown(report) : ToText(report);
  }

  InputFlags input_;
  BenchFlags flags_;
  OutputFlags output_;
  Reporter reporter_;
  std::string format_ = "text";
  std::string json_, html_, svg_, baseline_;
  double threshold_ = 10;
  bool malformed_ = false;
};

const Registration<BenchCommand> kBenchCommand("bench", "Compare solvers' speed");

}  // namespace
}  // namespace ninefold
