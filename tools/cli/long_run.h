// What `bench`, `verify` and `hunt` share as commands that may run for minutes.
#ifndef NINEFOLD_TOOLS_CLI_LONG_RUN_H_
#define NINEFOLD_TOOLS_CLI_LONG_RUN_H_

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "engine/io/write/output_file.h"
#include "tools/cli/reporter.h"

namespace ninefold {

// Shows the progress of one stage of the work, and clears the bar when that ends.
class LongRunProgress {
 public:
  explicit LongRunProgress(Reporter& reporter) : reporter_(reporter) { reporter_.StartProgress(); }
  LongRunProgress(const LongRunProgress&) = delete;
  LongRunProgress& operator=(const LongRunProgress&) = delete;
  ~LongRunProgress() { reporter_.ClearProgress(); }

  void Show(std::uint64_t puzzles, double fraction) { reporter_.Progress(puzzles, fraction); }

 private:
  Reporter& reporter_;
};

// The files that a command writes when its work is done. They are opened first, as a path that
// cannot be written is better found before a long run than after it.
class LateOutputs {
 public:
  // An empty path is left out, and "-" is standard output.
  void Add(const std::string& option, const std::string& path, std::function<std::string()> render);

  bool TakesStandardOutput() const;

  absl::Status Open();
  absl::Status Write();

 private:
  struct Item {
    std::string option, path;
    std::function<std::string()> render;
    std::unique_ptr<OutputFile> file = {};
  };
  std::vector<Item> items_;
};

// If a signal asked for a stop, ends the process by that signal, as its parent expects.
void HonourStopSignal();

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_CLI_LONG_RUN_H_
