#include "engine/io/chunk.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/core/grid.h"
#include "engine/core/pencil.h"

namespace ninefold {

std::string Malformed::Message() const {
  return absl::StrCat(file, ":", line, ": malformed: ", cause);
}

Chunk Chunk::Of(absl::Span<const Grid> puzzles) {
  Chunk chunk;
  chunk.Reset(std::make_shared<Layout>());
  for (const Grid& puzzle : puzzles) chunk.Add(puzzle, {}, chunk.size() + 1);
  return chunk;
}

void Chunk::Reset(std::shared_ptr<const Layout> layout) {
  layout_ = std::move(layout);
  skipped_lines_ = 0;
  kept_.clear();
  records_.Clear();
  puzzles_.Clear();
  candidates_.Clear();
  labels_.Clear();
  faults_.clear();
  faulty_.clear();
}

void Chunk::Add(const Candidates& marks, std::string_view row, std::uint64_t line) {
  FillCandidates();
  candidates_.Push(marks);
  Add(GivensOf(marks), row, line).pencil = true;
}

void Chunk::AddMalformed(std::string_view row, std::uint64_t line, std::string cause) {
  faults_.push_back({layout_->file, line, std::move(cause)});
  faulty_.push_back(size());
  Add(kPatternedGrid, row, line).malformed = true;
}

void Chunk::AddCopy(const Chunk& from, std::size_t i, std::string_view row) {
  const Record& record = from.record(i);
  if (record.malformed) return AddMalformed(row, record.line, from.fault(i).cause);
  if (record.pencil) {
    Add(from.candidates_[i], row, record.line);
  } else {
    Add(from.puzzles_[i], row, record.line);
  }
  for (const Label& label : from.labels(i)) AddLabel(label);
}

void Chunk::AddLabel(const Label& label) {
  Record& record = records_[size() - 1];
  if (record.labels == std::numeric_limits<std::uint16_t>::max()) return;
  if (record.labels++ == 0) record.first_label = labels_.size();
  labels_.Push(label);
}

void Chunk::Close() {
  if (!candidates_.empty()) FillCandidates();
}

std::size_t Chunk::FaultIndex(std::size_t i) const {
  return std::ranges::lower_bound(faulty_, i) - faulty_.begin();
}

void Chunk::FillCandidates() {
  while (candidates_.size() < size()) candidates_.Push(CandidatesOf(puzzles_[candidates_.size()]));
}

}  // namespace ninefold
