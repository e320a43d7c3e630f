#include "engine/io/chunk.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/core/grid.h"
#include "engine/core/pencil.h"
#include "engine/core/sizes.h"

namespace ninefold {

std::string Malformed::Message() const {
  return absl::StrCat(file, ":", line, ": malformed: ", cause);
}

Chunk Chunk::Of(absl::Span<const GridView> puzzles) {
  Layout layout;
  layout.frame.notation.box_given = true;
  Chunk chunk;
  chunk.Reset(std::make_shared<Layout>(std::move(layout)));
  for (const GridView puzzle : puzzles) chunk.Add(puzzle, {}, chunk.size() + 1);
  return chunk;
}

std::vector<GridView> Chunk::views() const {
  std::vector<GridView> views(size());
  for (std::size_t i = 0; i < size(); ++i) views[i] = puzzle(i);
  return views;
}

void Chunk::Reset(std::shared_ptr<const Layout> layout) {
  layout_ = std::move(layout);
  skipped_lines_ = 0;
  may_have_complete_ = false;
  kept_.clear();
  records_.Clear();
  puzzles_.Clear();
  others_.Clear();
  store_.Clear();
  writing = {};
  candidates_.Clear();
  labels_.Clear();
  starts_.Clear();
  fields_.Clear();
  grids_.Clear();
  cells_.Clear();
  marks_.Clear();
  faults_.clear();
  faulty_.clear();
}

void Chunk::Add(GridView puzzle, std::string_view row, std::uint64_t line) {
  const Geometry geometry = puzzle.geometry();
  if (geometry.IsClassic()) {
    Add(puzzle.classic(), row, line);
    return;
  }
  const Geometry turned = Turned(geometry);
  if (!layout_->notation().box_given && turned != geometry && HasConflict(puzzle) &&
      !HasConflict({turned, puzzle.data()})) {
    return AddMalformed(row, line,
                        absl::StrCat("its givens clash in boxes of ", BoxName(geometry),
                                     ", but not in boxes turned the other way; --box ",
                                     BoxName(turned), " reads those"));
  }
  while (others_.size() < size()) others_.Push({});
  others_.Push(store_.Keep(puzzle));
  Add(kPatternedGrid, row, line);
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

Chunk::Start Chunk::StartOf(std::size_t i) const {
  if (i < starts_.size()) return starts_[i];
  return {static_cast<std::uint32_t>(fields_.size()), static_cast<std::uint32_t>(grids_.size())};
}

absl::Span<const Field> Chunk::fields(std::size_t i) const {
  return fields_.span().subspan(StartOf(i).field, StartOf(i + 1).field - StartOf(i).field);
}

absl::Span<const PlacedGrid> Chunk::grids(std::size_t i) const {
  return grids_.span().subspan(StartOf(i).grid, StartOf(i + 1).grid - StartOf(i).grid);
}

void Chunk::AddCopy(const Chunk& from, std::size_t i, bool borrows_row) {
  std::string_view row = from.record(i).row;
  if (!row.empty() && !(borrows_row && LiesIn(row, from.text_.view()))) {
    row = Keep(std::string(row));
  }
  CopyRecord(from, i, row);
  CopyFields(from, i, row, false);
}

void Chunk::AddPair(const Chunk& from, std::size_t i, const Chunk& label_from, std::size_t label) {
  const std::string_view first = from.record(i).row;
  const std::string_view second = label_from.record(label).row;
  const bool joins = layout_->HasRows() && !first.empty() && !second.empty();
  const std::string_view rows = joins ? Keep(std::string(first).append("\n").append(second)) : "";
  CopyRecord(from, i, rows);
  CopyFields(from, i, rows.substr(0, first.size()), false);
  if (from.record(i).malformed) return;
  AddLabel({Label::kGrid, label_from.puzzle(label)});
  CopyFields(label_from, label, joins ? rows.substr(first.size() + 1) : "", true);
}

void Chunk::CopyRecord(const Chunk& from, std::size_t i, std::string_view row) {
  const Record& record = from.record(i);
  if (record.malformed) return AddMalformed(row, record.line, from.fault(i).cause);
  if (record.pencil) {
    Add(from.candidates_[i], row, record.line);
  } else {
    Add(from.puzzle(i), row, record.line);
  }
  for (const Label& label : from.labels(i)) AddLabel(label);
}

// `row` is the copy of the record's row, or empty. A text keeps its place in the row, or else in
// the field that holds it.
void Chunk::CopyFields(const Chunk& from, std::size_t i, std::string_view row, bool as_label) {
  std::string_view original = row.empty() ? "" : from.record(i).row;
  const auto copy = [&](std::string_view text) -> std::string_view {
    if (LiesIn(text, original)) return row.substr(text.data() - original.data(), text.size());
    return text.empty() ? "" : Keep(std::string(text));
  };
  absl::Span<const PlacedGrid> grids = from.grids(i);
  for (std::size_t index = 0; index < from.fields(i).size(); ++index) {
    Field field = from.fields(i)[index];
    if (!LiesIn(field.raw, original)) row = Keep(std::string(original = field.raw));
    if (field.place < 0) field.name = copy(field.name);  // the layout has the other names
    field.text = copy(field.text);
    field.raw = copy(field.raw);
    if (as_label) {
      const std::string name(field.name.empty() ? std::to_string(field.place + 1) : field.name);
      field.name = field.puzzle ? "solution" : Keep("solution_" + name);
      field.label = std::exchange(field.puzzle, false);
      field.depth += field.text.empty() || field.kind == Field::kCell ? 1 : 0;
      field.label &= field.depth == 0;
      field.place = -1;
    }
    AddField(field);
    for (; !grids.empty() && grids[0].field == index; grids.remove_prefix(1)) {
      const PlacedGrid& grid = grids[0];
      if (grid.kind == PlacedGrid::kWhole) AddGrid(grid);
      if (grid.kind == PlacedGrid::kCellByCell) AddGrid(grid, from.cells(grid));
      if (grid.kind == PlacedGrid::kPencilMarks) AddGrid(grid, from.marks(grid));
    }
  }
}

void Chunk::AddField(const Field& field) {
  while (starts_.size() < size()) starts_.Push(StartOf(starts_.size()));
  fields_.Push(field);
}

void Chunk::AddGrid(PlacedGrid grid, absl::Span<const PlacedGrid::Extent> cells) {
  grid.grid = store_.Keep(grid.grid);
  grid.moves &= grid.grid.geometry() == puzzle(size() - 1).geometry();
  grid.field = fields_.size() - 1 - starts_[size() - 1].field;
  if (!cells.empty()) {
    grid.kind = PlacedGrid::kCellByCell;
    grid.more = cells_.size();
    std::ranges::copy(cells, cells_.Extend(cells.size()));
  }
  grids_.Push(grid);
}

void Chunk::AddGrid(PlacedGrid grid, const Candidates& marks) {
  grid.kind = PlacedGrid::kPencilMarks;
  grid.more = marks_.size();
  marks_.Push(marks);
  AddGrid(grid);
}

void Chunk::SetLabel(std::size_t i, const Label& label) {
  records_[i].first_label = labels_.size();
  records_[i].labels = 1;
  labels_.Push(Kept(label, i));
}

void Chunk::AddLabel(const Label& label) {
  Record& record = records_[size() - 1];
  if (record.labels == std::numeric_limits<std::uint16_t>::max()) return;
  if (record.labels++ == 0) record.first_label = labels_.size();
  labels_.Push(Kept(label, size() - 1));
}

Label Chunk::Kept(Label label, std::size_t i) {
  if (label.state != Label::kGrid) return label;
  label.grid = store_.Keep(label.grid);
  if (label.grid.geometry() != puzzle(i).geometry()) label.state = Label::kBroken;
  return label;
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
