// What the dataset commands have in common: their input, threads and reporting, and --against.
#ifndef NINEFOLD_TOOLS_CLI_DATASET_FLAGS_H_
#define NINEFOLD_TOOLS_CLI_DATASET_FLAGS_H_

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/stopwatch.h"
#include "engine/datasets/duplicates/match.h"
#include "tools/cli/command.h"
#include "tools/cli/io_flags.h"
#include "tools/cli/reporter.h"
#include "tools/cli/solver_flags.h"

namespace ninefold {

// FILE, --column, --label-column, --threads and --quiet
class DatasetFlags {
 public:
  void Declare(Options& options);

  // --against, --against-column and --match
  void DeclareAgainst(Options& options, const std::string& help);

  // --match
  void DeclareMatch(Options& options, const std::string& default_text);
  std::optional<Match> match() const;

  // The command then has the library set it up.
  absl::StatusOr<Job> MakeJob(std::vector<Output> outputs) const;

  // Reads the files of --against, if there are any, with a job that `set_up` has prepared.
  absl::Status RunAgainst(const std::function<void(Job&)>& set_up);

  // Prints the summary, which ends with `results`. Fails if any row was malformed.
  Outcome Conclude(const Totals& totals, const std::vector<std::string>& results);

  const Input& input() const { return input_.Resolve(); }
  const std::vector<std::string>& against() const { return against_; }
  Reporter& reporter() { return reporter_; }

 private:
  InputFlags input_;
  ThreadsFlag threads_;
  Reporter reporter_;
  std::vector<std::string> against_;
  std::string against_column_;
  std::string match_;
  bool matches_ = false;  // the command compares puzzles
  Stopwatch clock_;       // the summary's time covers the whole command
  std::uint64_t puzzles_against_ = 0;
  std::uint64_t malformed_against_ = 0;
};

// Whether two paths name one regular file, which need not exist yet. An empty path names none.
bool NameOneFile(const std::string& one, const std::string& other);

// Fails if two outputs would go to one place, as the one would replace or garble the other.
absl::Status CheckOutputsDiffer(const std::vector<std::string>& paths);

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_CLI_DATASET_FLAGS_H_
