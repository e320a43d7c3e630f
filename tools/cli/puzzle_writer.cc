#include "tools/cli/puzzle_writer.h"

#include <utility>

#include "engine/core/errors.h"

namespace ninefold {

absl::StatusOr<PuzzleWriter> PuzzleWriter::Open(const Output& output, Geometry geometry) {
  const bool npy = output.style.format == Format::kNpy;
  NINEFOLD_ASSIGN_OR_RETURN(auto file, OutputFile::Open(output.path, {npy ? kNpyHeaderSize : 0}));
  NINEFOLD_ASSIGN_OR_RETURN(const auto heading, Heading(output.style).Before(Chunk::Of({})));
  NINEFOLD_RETURN_IF_ERROR(file->Write(heading));
  return PuzzleWriter(std::move(file), output.style, geometry);
}

absl::Status PuzzleWriter::Write(absl::Span<const GridView> puzzles, Fields fields) {
  const Chunk chunk = Chunk::Of(puzzles);
  printer_.Start(chunk);
  std::vector<Value> values;
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    fields(i, values);
    printer_.Result(i, {puzzles[i]}, values);
  }
  written_ += puzzles.size();
  return file_->Write(printer_.text().view());
}

absl::Status PuzzleWriter::Commit() {
  if (printer_.style().format == Format::kNpy) {
    file_->SetHeader(NpyHeader(written_, geometry_.cells()));
  }
  return file_->Commit();
}

}  // namespace ninefold
