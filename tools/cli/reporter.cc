#include "tools/cli/reporter.h"

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/core/errors.h"
#include "engine/core/numbers.h"

namespace ninefold {

void Reporter::Declare(Options& options) {
  options.push_back({"-q,--quiet", "", &quiet_, "Print no summary and no progress"});
}

absl::StatusOr<Totals> Reporter::Run(const Job& job) {
  // A parent may have ignored this signal, and `| head -1` would then end in an error message.
  std::signal(SIGPIPE, SIG_DFL);
  // Results that scroll by on the terminal show progress well enough, and would tear the bar.
  const bool scrolls =
      on_terminal_ && isatty(STDOUT_FILENO) != 0 &&
      std::any_of(job.outputs.begin(), job.outputs.end(),
                  [](const Output& output) { return output.path.empty() || output.path == "-"; });
  StartProgress();
  absl::StatusOr<Totals> totals = RunPipeline(job, [&](const Chunk& chunk, const Totals& so_far) {
    Report(chunk.faults());
    if (!scrolls) Progress(so_far.records, so_far.fraction);
  });
  ClearProgress();
  if (!totals.ok()) return totals;
  ReportInput(totals->input, totals->skipped);
  for (const std::string& why : totals->unwritten) Warn(why);
  return totals;
}

absl::StatusOr<Corpus> Reporter::Read(const Input& input) {
  NINEFOLD_ASSIGN_OR_RETURN(Corpus corpus, ReadCorpus(input));
  Report(corpus.malformed);
  ReportInput(corpus.summary, corpus.skipped);
  return corpus;
}

void Reporter::Progress(std::uint64_t puzzles, std::optional<double> fraction) {
  constexpr int kWidth = 24;
  constexpr double kLongestSilence = 30;
  const double seconds = progress_.clock.Seconds();
  if (quiet_ || seconds < (on_terminal_ ? progress_.next_bar : progress_.next_line)) return;
  progress_.next_bar = seconds + 0.1;
  progress_.next_line = seconds + std::min(seconds, kLongestSilence);

  const double done = std::min(fraction.value_or(0), 1.0);
  if (!on_terminal_) {
    return Summary(absl::StrFormat(
        "%s after %.0f s, %s", fraction ? absl::StrFormat("%.0f%% done", 100 * done) : "running",
        seconds, Counted(puzzles, "puzzle")));
  }
  std::string line = absl::StrCat(WithCommas(puzzles), " puzzles, ",
                                  WithCommas(static_cast<std::uint64_t>(puzzles / seconds)), "/s");
  if (done > 0) {
    line = absl::StrFormat("[%-*s] %3.0f%% %s, %.0f s left", kWidth,
                           std::string(static_cast<std::size_t>(done * kWidth), '#'), 100 * done,
                           line, seconds / done - seconds);
  }
  std::fprintf(stderr, "\r%s\033[K", line.c_str());
  bar_shown_ = true;
}

void Reporter::ClearProgress() {
  if (bar_shown_) std::fputs("\r\033[K", stderr);
  bar_shown_ = false;
}

void Reporter::Warn(std::string_view line) { Say("ninefold: " + std::string(line) + "\n"); }

void Reporter::Summary(std::string_view line) {
  if (!quiet_) Say(std::string(line) + '\n');
}

void Reporter::Say(std::string_view text) {
  ClearProgress();
  std::fwrite(text.data(), 1, text.size(), stderr);
}

void Reporter::Report(const std::vector<Malformed>& faults) {
  std::string text;
  for (const Malformed& fault : faults) absl::StrAppend(&text, fault.Message(), "\n");
  if (!text.empty()) Say(text);
}

void Reporter::ReportInput(const InputSummary& input, const std::vector<std::string>& members) {
  for (const std::string& line : input.Lines()) Summary(line);
  for (const std::string& member : members) Summary("skipped " + member);
}

std::string DescribeRate(std::uint64_t puzzles, double seconds) {
  const auto rate = static_cast<std::uint64_t>(puzzles / std::max(seconds, 1e-9));
  return absl::StrFormat("%s in %.3f s (%s a second)", Counted(puzzles, "puzzle"), seconds,
                         WithCommas(rate));
}

}  // namespace ninefold
