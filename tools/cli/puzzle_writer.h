// Writes puzzles that a command makes, and that therefore come from no record of an input.
#ifndef NINEFOLD_TOOLS_CLI_PUZZLE_WRITER_H_
#define NINEFOLD_TOOLS_CLI_PUZZLE_WRITER_H_

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "absl/functional/function_ref.h"
#include "engine/io/write/output_file.h"
#include "engine/pipeline/pipeline.h"

namespace ninefold {

class PuzzleWriter {
 public:
  // Writes the header, if the format has one.
  static absl::StatusOr<PuzzleWriter> Open(const Output& output, Geometry geometry = {});

  // `fields(i, values)` sets the values of the style's fields for puzzles[i].
  using Fields = absl::FunctionRef<void(std::size_t, std::vector<Value>&)>;
  absl::Status Write(absl::Span<const GridView> puzzles, Fields fields);

  // Without this, a file is left as it was.
  absl::Status Commit();

  std::uint64_t written() const { return written_; }

 private:
  PuzzleWriter(std::unique_ptr<OutputFile> file, const Style& style, Geometry geometry)
      : file_(std::move(file)), printer_(style), geometry_(geometry) {}

  std::unique_ptr<OutputFile> file_;
  Printer printer_;
  Geometry geometry_;
  std::uint64_t written_ = 0;
};

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_CLI_PUZZLE_WRITER_H_
