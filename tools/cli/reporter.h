// What a command says on standard error: malformed rows, its progress, and a summary. --quiet
// leaves only the first. Progress is a bar on a terminal, and a line now and then in a log.
#ifndef NINEFOLD_TOOLS_CLI_REPORTER_H_
#define NINEFOLD_TOOLS_CLI_REPORTER_H_

#include <unistd.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/stopwatch.h"
#include "engine/io/corpus.h"
#include "engine/pipeline/pipeline.h"
#include "tools/cli/command.h"

namespace ninefold {

// For one thread at a time.
class Reporter {
 public:
  // --quiet
  void Declare(Options& options);
  bool quiet() const { return quiet_; }

  // Each of these two reports malformed rows and skipped members. Run also shows progress.
  absl::StatusOr<Totals> Run(const Job& job);
  absl::StatusOr<Corpus> Read(const Input& input);

  // For work outside a pipeline. Cheap enough to call for each chunk.
  void StartProgress() { progress_ = {}; }
  void Progress(std::uint64_t puzzles, std::optional<double> fraction);
  void ClearProgress();

  // One line, whatever --quiet says.
  void Warn(std::string_view line);

  // One line, unless --quiet.
  void Summary(std::string_view line);

 private:
  void Say(std::string_view text);
  void Report(const std::vector<Malformed>& faults);
  void ReportInput(const InputSummary& input, const std::vector<std::string>& members);

  bool quiet_ = false;
  bool on_terminal_ = isatty(STDERR_FILENO) != 0;
  bool bar_shown_ = false;
  struct {
    Stopwatch clock;
    double next_bar = 0.1;  // in seconds
    double next_line = 2;
  } progress_;
};

// "20,000 puzzles in 0.012 s (1,666,667 a second)"
std::string DescribeRate(std::uint64_t puzzles, double seconds);

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_CLI_REPORTER_H_
