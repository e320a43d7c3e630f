// The puzzles are written to a file before the clock starts, so a program never waits for them.
#include "engine/harness/program.h"

#include <fcntl.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/core/errors.h"
#include "engine/core/numbers.h"
#include "engine/core/pencil.h"
#include "engine/core/stopwatch.h"
#include "engine/process/process.h"

namespace ninefold {
namespace {

// One run of a program, on one batch.
class ProgramRun {
 public:
  ProgramRun(const Contender& program, absl::Span<const Case> puzzles, const Request& request)
      : program_(program),
        puzzles_(puzzles),
        request_(request),
        writes_file_(absl::StrContains(program.target, "{out}")) {}

  // Once there is a process, its supervisor removes the folder.
  ~ProgramRun() {
    std::error_code ignored;
    if (!process_ && !folder_.empty()) std::filesystem::remove_all(folder_, ignored);
  }

  absl::Status Start() {
    NINEFOLD_RETURN_IF_ERROR(WritePuzzles());
    const Descriptor input(open(InFile().c_str(), O_RDONLY | O_CLOEXEC));
    if (input.get() < 0) return absl::ErrnoToStatus(errno, "cannot open " + InFile());
    NINEFOLD_ASSIGN_OR_RETURN(Link output, MakePipe());
    const int standard_output = writes_file_ ? Process::kLog : output.theirs.get();
    NINEFOLD_ASSIGN_OR_RETURN(process_,
                              Process::Start({Command(),
                                              {input.get(), standard_output, Process::kLog},
                                              folder_,
                                              request_.purpose == Request::Purpose::kTime}));
    if (!writes_file_) output_ = std::move(output.ours);
    return absl::OkStatus();
  }

  // Appends the answers to `attempt`, or returns what went wrong.
  absl::StatusOr<std::optional<Fault>> Finish(Attempt& attempt) {
    NINEFOLD_ASSIGN_OR_RETURN(std::optional<Fault> fault, Await());
    if (fault) return fault;
    std::vector<PrintedAnswer> answers =
        ReadAnswers(text_, program_.shape, program_.claim, puzzles_);
    if (answers.size() != puzzles_.size()) return Miscount(answers.size());
    for (PrintedAnswer& answer : answers) {
      attempt.replies.push_back(answer.reply);
      attempt.lines.push_back(std::move(answer.text));
    }
    const Ending& ending = *process_->ending();
    attempt.calls.push_back(
        {request_.by_cpu_time ? ending.usage.SecondsOnCore() : ending.usage.seconds});
    attempt.usage.Add(ending.usage);
    attempt.peak_bytes = std::max(attempt.peak_bytes, ending.orphan_peak_bytes);
    return std::nullopt;
  }

  const std::string& output() const { return text_; }

 private:
  std::string InFile() const { return folder_ + "/puzzles.txt"; }
  std::string OutFile() const { return folder_ + "/answers.txt"; }

  std::string Command() const {
    std::string command = absl::StrReplaceAll(
        program_.target, {{"{in}", ShellWord(InFile())}, {"{out}", ShellWord(OutFile())}});
    if (!program_.launcher.empty()) {
      return absl::StrCat(program_.launcher, " /bin/sh -c ", ShellWord(command));
    }
    if (request_.purpose != Request::Purpose::kMemory) return command;
    // Only an orphan's memory can be told from ours. `cat` lasts for as long as the orphan does.
    return absl::StrCat("exec 3<&0; (/bin/sh -c ", ShellWord(command), " <&3 3>&1 &) | cat");
  }

  absl::Status WritePuzzles() {
    NINEFOLD_ASSIGN_OR_RETURN(folder_, MakeTemporaryFolder());
    std::ofstream file(InFile());
    if (program_.count_line) file << puzzles_.size() << '\n';
    const std::vector<Candidates> marks = MarksOfBatch(puzzles_);
    for (std::size_t i = 0; i < puzzles_.size(); ++i) {
      file << (marks.empty() ? ToString(puzzles_[i]) : ToString(marks[i])) << '\n';
    }
    if (!file.flush()) return absl::ErrnoToStatus(errno, "cannot write " + InFile());
    return absl::OkStatus();
  }

  absl::StatusOr<std::optional<Fault>> Await() {
    const double timeout = request_.timeout;
    constexpr double kLookEvery = 0.02;  // a file cannot be waited on
    std::optional<Fault> fault;
    for (Stopwatch silence; !process_->ending() && !Flooded() && !fault;) {
      const double patience = writes_file_ ? kLookEvery : timeout - silence.Seconds();
      NINEFOLD_RETURN_IF_ERROR(
          process_->Wait(writes_file_ ? -1 : output_.get(), patience).status());
      const std::size_t before = lines_;
      ReadOutput();
      if (lines_ > before) silence = {};
      if (silence.Seconds() >= timeout && !process_->ending()) fault = Hang(timeout);
    }
    if (process_->ending()) ReadRest();
    if (Flooded()) {
      return Fault{Fault::Kind::kTooManyLines,
                   absl::StrCat("it kept on printing, from ", Quoted(text_))};
    }
    if (!fault && (process_->ending()->wait_status != 0 || process_->ending()->start_error != 0)) {
      fault = process_->Crash();
    }
    if (fault && program_.shape.plain) fault->answered = lines_;
    return fault;
  }

  // Returns whether there was more.
  bool ReadOutput() {
    if (writes_file_ && output_.get() < 0) {
      output_ = Descriptor(open(OutFile().c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    }
    const std::size_t before = text_.size();
    if (!ReadAvailable(output_.get(), text_) && !writes_file_) output_.Close();
    const std::size_t newlines = std::count(text_.begin() + before, text_.end(), '\n');
    lines_ = std::min(lines_ + newlines, MostLines());
    return text_.size() > before;
  }

  void ReadRest() {
    if (writes_file_) {  // from the start, since it may have been rewritten or replaced
      output_.Close();
      text_.clear();
      lines_ = 0;
    }
    while (!Flooded() && ReadOutput()) {
    }
  }

  // Further lines are no sign of progress.
  std::size_t MostLines() const {
    return program_.shape.header + program_.shape.lines_per_puzzle * puzzles_.size();
  }

  bool Flooded() const { return text_.size() > (1 << 20) + 4096 * MostLines(); }

  Fault Miscount(std::size_t answers) const {
    const std::string detail =
        absl::StrCat(Counted(answers, program_.shape.plain ? "line" : "answer"), " for ",
                     Counted(puzzles_.size(), "puzzle"));
    if (answers < puzzles_.size()) return process_->WithLog({Fault::Kind::kTooFewLines, detail});
    return {Fault::Kind::kTooManyLines, absl::StrCat(detail, ", from ", Quoted(text_))};
  }

  const Contender& program_;
  absl::Span<const Case> puzzles_;
  const Request& request_;
  bool writes_file_;
  std::string folder_;
  std::unique_ptr<Process> process_;
  Descriptor output_;
  std::string text_;
  std::size_t lines_ = 0;
};

absl::StatusOr<std::optional<OutputShape>> ShapeInTrial(Contender program, double timeout) {
  constexpr std::size_t kMostLinesPerPuzzle = 100;
  program.shape.lines_per_puzzle = kMostLinesPerPuzzle;
  const std::vector<Case> cases = TrialCases(program.geometry);
  const Request request = {.timeout = timeout};
  ProgramRun run(program, cases, request);
  NINEFOLD_RETURN_IF_ERROR(run.Start());
  Attempt ignored;
  NINEFOLD_RETURN_IF_ERROR(run.Finish(ignored).status());
  return LearnShape(run.output(), program.claim, program.geometry);
}

}  // namespace

absl::StatusOr<Attempt> RunProgram(const Contender& program, absl::Span<const Case> cases,
                                   const Request& request) {
  const std::size_t size = request.CallSize(cases.size());
  Attempt attempt;
  for (std::size_t first = 0; first < cases.size() && !attempt.fault; first += size) {
    ProgramRun run(program, cases.subspan(first, size), request);
    NINEFOLD_RETURN_IF_ERROR(run.Start());
    NINEFOLD_ASSIGN_OR_RETURN(attempt.fault, run.Finish(attempt));
    if (attempt.fault) attempt.fault->answered += first;
  }
  return attempt;
}

absl::Status LearnFromTrial(Contender& program, double timeout) {
  NINEFOLD_ASSIGN_OR_RETURN(const std::optional<OutputShape> shape, ShapeInTrial(program, timeout));
  if (shape) {
    program.shape = *shape;
    if (shape->plain) return absl::OkStatus();
    program.trial_note = absl::StrCat("A trial showed that ", program.name, " prints ",
                                      Describe(*shape), ". It was held to that.");
    return absl::OkStatus();
  }
  // This is only advice, because it is also how a program looks that loses its first puzzle.
  constexpr double kLongestGuess = 2;
  Contender other = program;
  other.count_line = !program.count_line;
  NINEFOLD_ASSIGN_OR_RETURN(const std::optional<OutputShape> otherwise,
                            ShapeInTrial(other, std::min(timeout, kLongestGuess)));
  if (!otherwise) return absl::OkStatus();
  program.trial_note = absl::StrCat(
      "In a trial, ", program.name, " was right only when its input ",
      other.count_line ? "started with the number of puzzles. If it expects that, add --count-line."
                       : "did not start with the number of puzzles. Leave out --count-line.");
  return absl::OkStatus();
}

}  // namespace ninefold
