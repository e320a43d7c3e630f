#include "engine/io/text/row_splitter.h"

#include <algorithm>
#include <iterator>

#include "engine/core/text.h"
#include "engine/io/detect/header.h"
#include "engine/io/detect/sample.h"
#include "engine/io/text/resemblance.h"
#include "engine/io/text/whole_grids.h"

namespace ninefold {
namespace {

// The separator among the spaces and quotes that a range starts with, where one does not merely pad
// the line.
template <class Iterator>
char SeparatorAmong(Iterator at, Iterator end) {
  char found = '\0';
  for (; at != end; ++at) {
    if (OneOf(*at, ",;|:")) return *at;
    if (!OneOf(*at, " \t\"'=")) return found;
    if (*at == '\t' || (*at == ' ' && found == '\0')) found = *at;
  }
  return '\0';
}

bool Has(const std::vector<Column>& columns, Column column) {
  return std::ranges::count(columns, column) > 0;
}

}  // namespace

char SeparatorOf(std::string_view line, const Notation& notation) {
  const std::string_view trimmed = Trim(line);
  if (const std::string_view grid = FindGridLikeWord(trimmed, notation); !grid.empty()) {
    // HoDoKu's colons are part of its puzzle.
    if ((trimmed.starts_with(':') && CountOf(':', line) >= 4) || HasDeletions(line)) return '\0';
    const char before = SeparatorAmong(std::make_reverse_iterator(grid.begin()), trimmed.rend());
    return before != '\0' ? before : SeparatorAmong(grid.end(), trimmed.end());
  }
  const std::size_t shortest = ShortestDamagedGrid(notation) * 9 / 8;
  if (line.size() < shortest) return '\0';
  GridFinder finder({.notation = notation});
  const auto holds_grid = [&](const TextField& field) {
    return field.text.size() >= shortest &&
           std::ranges::any_of(finder.FindGrids(field.text), &Find::SeemsMeant);
  };
  for (const char separator : {',', ';', '\t'}) {
    const TextFields fields = SplitRow(line, separator);
    if (fields.size() > 1 && std::ranges::any_of(fields, holds_grid)) return separator;
  }
  for (const char separator : kSeparators) {
    const bool enough = 8 * CountOf(separator, line) >= 7U * (notation.geometry.cells() - 1);
    if (enough && ResemblesSpread(SplitRow(line, separator), notation)) return separator;
  }
  return '\0';
}

RowSplitter::RowSplitter(const Layout& layout, const Input& input, bool follows_columns,
                         Chunk& chunk)
    : layout_(layout), input_(input), follows_columns_(follows_columns), chunk_(chunk) {
  int width = std::max(layout.named, layout.puzzle.end());
  for (const auto* columns : {&layout.labels, &layout.spreads, &layout.replies}) {
    for (const Column column : *columns) width = std::max(width, column.end());
  }
  for (int field = 0; field < width;) {
    const int cells = layout.notation().geometry.cells();
    const Column column = {field, Has(layout.spreads, {field, cells}) ? cells : 1};
    // A header names each cell, and so each stays a field. The first stands for the grid.
    const int parts = layout.header.empty() ? 1 : column.fields;
    for (int i = 0; i < parts; ++i) {
      columns_.push_back(i == 0 ? column : Column{field + i, 0});
      expected_.push_back(Expected(columns_.back()));
    }
    field = column.end();
  }
}

Part RowSplitter::Expected(Column column) const {
  Part part = {{.place = static_cast<int>(expected_.size())}};
  const bool headed = !layout_.header.empty();
  if (column.fields != 1) part.field.kind = headed ? Field::kCell : Field::kJoined;
  if (headed && column.first < layout_.named) part.field.name = layout_.names[column.first];
  part.meaning = MeaningOf(BareName(part.field.name));
  part.field.reply = Has(layout_.replies, column);
  if (follows_columns_ && column == layout_.puzzle) {
    part.as_puzzle = input_.column.empty() ? Part::kUsual : Part::kAsked;
  }
  if (Has(layout_.labels, column)) {
    part.as_label = input_.label_column.empty() ? Part::kUsual : Part::kAsked;
  }
  return part;
}

Column RowSplitter::ColumnOf(const Part& part) const {
  const int spare = part.field.place - static_cast<int>(columns_.size());
  return spare < 0 ? columns_[part.field.place]
                   : Column{columns_.back().first + std::max(columns_.back().fields, 1) + spare};
}

absl::Span<Part> RowSplitter::Split(std::string_view row) {
  overflowed_ = !SplitRow(row, layout_.separator, fields_);
  finders_used_ = 0;
  parts_ = expected_;
  const bool trims = layout_.padded || layout_.separator == ' ' || layout_.separator == '\0';
  // Empty fields at the end count only as far as the other rows fill theirs.
  const int width =
      std::max<int>(FilledWidth(fields_), std::min<int>(fields_.size(), layout_.filled_width));
  for (std::size_t i = 0;; ++i) {
    if (i == parts_.size()) parts_.push_back({{.place = static_cast<int>(i)}});
    const Column column = ColumnOf(parts_[i]);
    if (i >= expected_.size() && column.first >= width) break;
    Fill(parts_[i], column, trims);
  }
  parts_.pop_back();
  return absl::MakeSpan(parts_);
}

absl::Span<Part> RowSplitter::SplitAt(char separator, std::string_view row) {
  overflowed_ = !SplitRow(row, separator, fields_);
  finders_used_ = 0;
  parts_.assign(FilledWidth(fields_), {});
  for (int i = 0; i < std::ssize(parts_); ++i) Fill(parts_[i], {i}, true);
  return absl::MakeSpan(parts_);
}

void RowSplitter::Fill(Part& part, Column column, bool trims) {
  part.absent = column.first >= std::ssize(fields_);
  if (part.absent) return;
  const TextField& cut = fields_[column.first];
  Field& field = part.field;
  field.raw = cut.raw;
  field.text = TextOf(fields_, column);
  if (column.fields > 1 && field.kind == Field::kJoined) {
    field.raw = {cut.raw.begin(),
                 fields_[std::min<int>(column.end(), fields_.size()) - 1].raw.end()};
  }
  const bool escaped = column.fields == 1 && cut.quoted && OneOf('"', cut.text);
  if (escaped) field.text = chunk_.Keep(cut.Value());
  const bool due = part.as_puzzle != Part::kNoHint || !follows_columns_;
  const bool may_hold =
      field.text.size() >= ShortestDamagedGrid(layout_.notation()) || IsHugeNumber(field.text);
  if (column.fields > 0 && !field.reply && (due || may_hold)) {
    if (finders_used_ == finders_.size()) finders_.emplace_back(layout_.frame);
    GridFinder& finder = finders_[finders_used_];
    finder.set_keeps_places(keeps_places_);
    const Finds finds =
        escaped ? finder.FindGrids(field.text) : ReadColumn(fields_, column, finder);
    part.contents = Contents::Of(field.text, finds);
    if (due) part.contents.finds = finds;  // even a scrap says why it is no puzzle
    finders_used_ += part.contents.finds.empty() ? 0 : 1;
  }
  if (field.kind == Field::kCell) {
    field.text = cut.text;
  } else if (field.kind == Field::kText && !escaped && part.contents.kind == Contents::kNothing) {
    field.text = trims ? cut.text : cut.with_spaces;
  }
}

}  // namespace ninefold
