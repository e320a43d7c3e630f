// One of a job's outputs, and the two questions about it that only the input can answer.
#ifndef NINEFOLD_ENGINE_PIPELINE_OUTPUT_H_
#define NINEFOLD_ENGINE_PIPELINE_OUTPUT_H_

#include <optional>
#include <string>

#include "absl/status/status.h"
#include "engine/io/chunk.h"
#include "engine/io/write/printer.h"

namespace ninefold {

struct Output {
  // Without a format, the name's ending chooses it.
  static Output Named(const std::string& path, std::optional<Format> format = std::nullopt);

  std::string path = {};  // as for OutputFile
  Style style = {};
  bool format_by_name = false;

  // Set by a job that is no filter, but whose line format repeats each puzzle.
  bool prints_puzzles = false;
};

// The style in which to write an input that starts with this layout. Where only the name asked for
// CSV or JSON Lines, and the rows are that already, a filter writes them as they came.
Style StyleFor(const Output& output, const Layout& first);

// For an output that is to replace the input: fails if it would lose a field of a record.
absl::Status CheckKeepsFields(const Output& output, const Chunk& chunk);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_PIPELINE_OUTPUT_H_
