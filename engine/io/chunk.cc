#include "engine/io/chunk.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/core/grid.h"

namespace ninefold {

std::string Malformed::Message() const {
  return absl::StrCat(file, ":", line, ": malformed: ", cause);
}

Chunk Chunk::Of(absl::Span<const Grid> puzzles) {
  Chunk chunk;
  chunk.Reset(std::make_shared<Table>());
  for (const Grid& puzzle : puzzles) {
    chunk.NextPuzzle() = puzzle;
    chunk.Add({}, chunk.size() + 1);
  }
  return chunk;
}

void Chunk::Reset(std::shared_ptr<const Table> table) {
  table_ = std::move(table);
  text_.Clear();
  records_.Clear();
  puzzles_.Clear();
  labels_.Clear();
  faults_.clear();
}

Record& Chunk::AddMalformed(std::string_view row, std::uint64_t line, std::string cause) {
  faults_.push_back({table_->file, line, std::move(cause)});
  NextPuzzle() = kPatternedGrid;
  Record& record = Add(row, line);
  record.malformed = true;
  return record;
}

void Chunk::SetLabel(const Grid& label) {
  labels_.Resize(size());
  labels_[size() - 1] = label;
  records_[size() - 1].label_state = LabelState::kGrid;
}

}  // namespace ninefold
