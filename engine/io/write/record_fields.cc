#include "engine/io/write/record_fields.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/core/pencil.h"
#include "engine/io/text/text.h"

namespace ninefold {
namespace {

constexpr std::size_t kMostJsonNames = 1000;

// Whether 81 one-cell fields start at `field`, and are carried as one.
bool IsJoinedAt(const Layout& layout, int field) {
  return layout.header.empty() && std::ranges::count(layout.grids, Column{field, kCells}) > 0;
}

// Whether each line is one field, which may have words around its puzzle.
bool IsBareLines(const Layout& layout) { return layout.separator == '\0' && layout.header.empty(); }

}  // namespace

RecordView RecordView::Of(const Chunk& chunk, std::size_t i) {
  const Record& record = chunk.record(i);
  return {chunk.layout(),
          record.row,
          record.malformed,
          chunk.puzzles()[i],
          record.pencil ? &chunk.candidates()[i] : nullptr,
          chunk.label(i)};
}

std::string RecordView::PuzzleText(char blank) const {
  return marks != nullptr ? ToString(*marks, blank == '0' ? '0' : '.') : ToString(puzzle, blank);
}

void FieldLister::List(const RecordView& view, char blank, Take take) {
  kept_.clear();
  if (view.layout.IsJson()) return ListJson(view, blank, take);
  std::size_t taken = 0;
  const auto counted = [&](const CarriedField& field) {
    ++taken;
    take(field);
  };
  RecordView first = view;
  if (view.layout.paired) {
    first.row = view.row.substr(0, *RowLength(view.row, view.layout.separator, true));
  }
  const std::string_view line = Trim(first.row);
  const bool bare = IsBareLines(view.layout) && !view.malformed && line.size() != kCells;
  if (!line.empty() && !bare) {
    ListRow(first, blank, counted);
  } else {
    for (int i = 0; i < view.layout.puzzle.first; ++i) counted({CarriedField::kText, ""});
    counted({CarriedField::kGrid, view.malformed ? "" : Keep(view.PuzzleText(blank))});
    if (bare && view.layout.wordy) counted({CarriedField::kText, line});
  }
  if (!view.layout.paired || view.label == nullptr) return;
  while (taken + 1 < CarriedNames(view.layout).size()) counted({CarriedField::kText, ""});
  take({CarriedField::kGrid, Keep(ToString(*view.label, blank))});
}

void FieldLister::ListRow(const RecordView& view, char blank, Take take) {
  const Layout& layout = view.layout;
  const bool trims = layout.padded || layout.separator == ' ' || layout.separator == '\0';
  std::size_t empties = 0;  // past the names, they are left out unless something follows
  FieldCursor cursor(view.row, layout.separator);
  Field field;
  for (int i = 0; cursor.Next(field); ++i) {
    if (field.text.empty() && i >= std::ssize(layout.names)) {
      ++empties;
      continue;
    }
    for (; empties > 0; --empties) take({CarriedField::kText, ""});
    if (IsJoinedAt(layout, i)) {
      fields_.assign(1, field);
      while (fields_.size() < kCells && cursor.Next(field)) fields_.push_back(field);
      take(Joined({0, kCells}, blank));
      i += kCells - 1;
      continue;
    }
    const bool in_grid = std::ranges::any_of(layout.grids, [i](Column c) { return c.Covers(i); });
    if (in_grid && !view.malformed && field.text.size() == 1 && IsCell(field.text[0])) {
      take({CarriedField::kGrid, field.text});
    } else if (field.quoted && field.text.find('"') != kNowhere) {
      take({CarriedField::kText, Keep(field.Value())});
    } else {
      take({CarriedField::kText, trims || in_grid ? field.text : field.with_spaces});
    }
  }
}

CarriedField FieldLister::Joined(Column column, char blank) {
  const Find& find = ReadColumn(fields_, column, finder_).Puzzle();
  if (find.kind == Find::kGrid) return {CarriedField::kGrid, Keep(ToString(find.grid, blank))};
  return {CarriedField::kText, {fields_.front().text.begin(), fields_.back().text.end()}};
}

void FieldLister::ListJson(const RecordView& view, char blank, Take take) {
  const std::vector<JsonMember>& members = members_.Of(view.row);
  const JsonMember* puzzle = nullptr;
  bool adds_label = view.label != nullptr;
  for (const JsonMember& member : members) {
    const bool better = puzzle == nullptr || member.name == view.layout.key;
    if (!view.malformed && member.grid == view.puzzle && better) puzzle = &member;
    if (adds_label && (member.solution == *view.label || member.grid == *view.label)) {
      adds_label = false;
    }
  }
  // A grid that is not one of the object's own members gets a field, whose name it then owns.
  const bool adds_puzzle = !view.malformed && puzzle == nullptr;
  for (const JsonMember& member : members) {
    CarriedField field = {CarriedField::kText, member.text, member.name, member.raw,
                          &member == puzzle};
    if (member.raw[0] != '"') {
      const bool grid = &member == puzzle || member.solution;
      field.kind = grid ? CarriedField::kGrid : CarriedField::kJson;
      field.text = grid && member.grid    ? Keep(ToString(*member.grid, blank))
                   : member.raw == "null" ? ""
                                          : member.raw;
    }
    if ((adds_puzzle && field.name == "puzzle") || (adds_label && field.name == "solution")) {
      field.name = Keep("input_" + std::string(field.name));
    }
    take(field);
  }
  if (adds_puzzle) take({CarriedField::kGrid, Keep(view.PuzzleText(blank)), "puzzle", {}, true});
  if (adds_label) take({CarriedField::kGrid, Keep(ToString(*view.label, blank)), "solution"});
  if (members.empty() && view.malformed) take({CarriedField::kText, "", "puzzle", {}, true});
}

std::string_view FieldLister::Keep(std::string text) { return kept_.emplace_back(std::move(text)); }

std::vector<std::string> CarriedNames(const Layout& layout) {
  if (layout.IsJson()) return layout.names;
  std::vector<std::string> names;
  if (!layout.header.empty()) names = layout.names;
  for (int i = 0; layout.header.empty() && i < std::ssize(layout.names);
       i += IsJoinedAt(layout, i) ? kCells : 1) {
    names.push_back(i == layout.puzzle.first ? "puzzle" : absl::StrCat("field", names.size() + 1));
  }
  if (IsBareLines(layout) && layout.wordy) names.emplace_back("field2");
  if (layout.paired) names.emplace_back("solution");
  return names;
}

std::string_view CsvNameOf(const CarriedField& field, const Layout& layout) {
  return field.puzzle ? layout.names[layout.puzzle.first] : field.name;
}

void SettleJsonNames(const Chunk& chunk, Layout& layout) {
  std::size_t first = 0;
  while (first + 1 < chunk.size() && chunk.record(first).malformed) ++first;
  if (chunk.size() == 0) return;
  layout.names.clear();
  FieldLister().List(RecordView::Of(chunk, first), '.', [&](const CarriedField& field) {
    if (std::ranges::count(layout.names, field.name) > 0) return;
    if (field.puzzle) layout.puzzle = {static_cast<int>(layout.names.size())};
    if (field.puzzle || layout.names.size() < kMostJsonNames) layout.names.emplace_back(field.name);
  });
  constexpr std::size_t kRecordsEnough = 100;
  AddJsonNames(chunk, layout, kRecordsEnough);
}

void AddJsonNames(const Chunk& chunk, Layout& layout, std::size_t records) {
  FieldLister lister;
  for (std::size_t i = 0; i < std::min(chunk.size(), records); ++i) {
    if (chunk.record(i).malformed) continue;
    lister.List(RecordView::Of(chunk, i), '.', [&](const CarriedField& field) {
      const std::string name(CsvNameOf(field, layout));
      if (layout.names.size() < kMostJsonNames && std::ranges::count(layout.names, name) == 0) {
        layout.names.push_back(name);
      }
    });
  }
}

}  // namespace ninefold
