#include "engine/io/write/row_rewriter.h"

#include <algorithm>

#include "engine/core/pencil.h"
#include "engine/io/text/resemblance.h"
#include "engine/io/text/text.h"

namespace ninefold {
namespace {

// Copies what stands before `part`, and passes over that too.
void PassOver(std::string_view part, std::string_view& rest, Text& out) {
  out.Append({rest.begin(), part.begin()});
  rest = {part.end(), rest.end()};
}

}  // namespace

RowRewriter::RowRewriter(const Layout& layout, std::optional<char> blank)
    : layout_(layout),
      blank_(blank),
      finder_(layout.frame.full_stop),
      walker_(layout.frame.full_stop) {
  finder_.KeepPlaces();
  walker_.KeepPlaces();
}

void RowRewriter::Rewrite(const RecordView& view, const Transform* change, Text& out) {
  puzzle_ = &view.puzzle;
  change_ = change;
  rest_ = view.row;
  out_ = &out;
  // A puzzle's label may have a row of its own.
  for (std::string_view rows = view.row; !Trim(rows).empty();) {
    std::size_t end = rows.size();
    if (layout_.IsJson()) {
      if (!walker_.Walk(rows, *this, end).ok()) break;
      end = std::min(rows.find('\n', end), rows.size());
    } else {
      if (layout_.paired) end = *RowLength(rows, layout_.separator, true);
      RewriteFields(rows.substr(0, end));
    }
    rows.remove_prefix(std::min(end + 1, rows.size()));
  }
  out.Append(rest_);
}

void RowRewriter::RewriteFields(std::string_view row) {
  SplitRow(row, layout_.separator, fields_);
  for (int field = 0; field < std::ssize(fields_); ++field) {
    const bool spread = std::ranges::count(layout_.grids, Column{field, kCells}) > 0;
    const Column column = {field, spread ? kCells : 1};
    const bool canonical = field < std::ssize(layout_.names) && layout_.names[field] == "canonical";
    if (!spread &&
        (fields_[field].text.size() < kCells || (canonical && column != layout_.puzzle))) {
      continue;
    }
    const Contents& contents = ReadColumn(fields_, column, finder_);
    const bool label = column == layout_.puzzle || std::ranges::count(layout_.labels, column) > 0;
    if (Belongs(contents, label)) RewriteFinds(contents, false, rest_, *out_);
    field = column.end() - 1;
  }
}

void RowRewriter::Visit(const JsonValue& value) {
  if (value.grids == nullptr || value.raw.begin() < rest_.begin()) return;
  if (value.key == "canonical" && layout_.key != value.key) return;
  const bool label = IsLabelName(value.key) ||
                     std::ranges::count(layout_.label_keys, value.key) > 0 ||
                     (layout_.unread.empty() && value.grids->finds().back().IsComplete());
  if (!Belongs(*value.grids, label)) return;
  if (value.raw[0] == '[' || (value.IsString() && value.text.data() == value.raw.data() + 1)) {
    return RewriteFinds(*value.grids, !value.IsString(), rest_, *out_);
  }
  // It has escapes; or it is a number, which may not start with a zero.
  std::string_view text = value.IsString() ? value.text : value.raw;
  string_.Clear();
  RewriteFinds(*value.grids, false, text, string_);
  string_.Append(text);
  PassOver(value.raw, rest_, *out_);
  AppendJsonString(string_.view(), *out_);
}

bool RowRewriter::Belongs(const Contents& contents, bool label) const {
  return label || std::ranges::any_of(contents.finds(), [&](const Find& find) {
           return find.kind != Find::kBroken && Related(find.grid, *puzzle_);
         });
}

void RowRewriter::RewriteFinds(const Contents& contents, bool bare, std::string_view& rest,
                               Text& out) const {
  for (const Find& find : contents.finds()) {
    if (find.kind == Find::kBroken || find.text.begin() < rest.begin()) continue;
    if (find.kind == Find::kPencilMarks) {
      if (change_ == nullptr) continue;
      const bool zeros =
          blank_ ? blank_ == '0' : find.text.size() == 9 * kCells && OneOf('0', find.text);
      PassOver(find.text, rest, out);
      out.Append(ToString(Transformed(find.marks, *change_), zeros ? '0' : '.'));
      continue;
    }
    const Grid grid = change_ != nullptr ? (*change_)(find.grid) : find.grid;
    if (!find.places.empty()) {
      RewritePlaces(find, grid, bare, rest, out);
      continue;
    }
    const std::size_t own = std::countr_zero(find.blanks);
    PassOver(find.text, rest, out);
    WriteCells(grid, blank_.value_or(own < kBlanks.size() ? kBlanks[own] : layout_.blank),
               out.Extend(kCells));
  }
}

// In a `bare` array, only a cell in quotes may be any text.
void RowRewriter::RewritePlaces(const Find& find, const Grid& grid, bool bare,
                                std::string_view& rest, Text& out) const {
  const char* start = find.text.data();
  while (bare && *start != '[') --start;
  const auto is_text = [&](std::string_view place) {
    return !bare || CountOf('"', {start, place.data()}) % 2 == 1;
  };
  const std::size_t own = std::ranges::find(find.grid, 0) - find.grid.begin();
  for (int cell = 0; cell < kCells; ++cell) {
    const std::string_view place = find.places[cell];
    PassOver(place, rest, out);
    if (grid[cell] != 0) {
      out.Push(static_cast<char>('0' + grid[cell]));
      if (!place.empty() && IsDigit(place[0])) out.Append(place.substr(1));  // ".0"
    } else if (blank_ && is_text(place)) {
      out.Push(*blank_);
    } else {
      out.Append(is_text(find.places[own]) == is_text(place) ? find.places[own] : "0");
    }
  }
}

}  // namespace ninefold
