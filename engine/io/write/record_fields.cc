#include "engine/io/write/record_fields.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/core/grid.h"
#include "engine/io/text/text.h"

namespace ninefold {
namespace {

// The column of one-cell fields that starts at `field` and is carried as one, if there is one.
const Column* JoinedAt(const Table& table, int field) {
  const auto starts = [&](const Column& c) { return c.first == field && c.fields > 1; };
  if (!table.header.empty()) return nullptr;
  if (starts(table.puzzle)) return &table.puzzle;
  return table.label && starts(*table.label) ? &*table.label : nullptr;
}

}  // namespace

const std::vector<CarriedField>& FieldLister::List(const RecordView& view, char blank) {
  carried_.clear();
  kept_.clear();
  if (view.table.json) {
    ListJson(view, blank);
  } else if (!view.record.row.empty()) {
    ListRow(view, blank);
  } else {
    carried_.assign(view.table.puzzle.first + 1, {CarriedField::kText, ""});
    if (!view.record.malformed) {
      carried_.back() = {CarriedField::kGrid, Keep(ToString(view.puzzle, blank))};
    }
  }
  return carried_;
}

void FieldLister::ListRow(const RecordView& view, char blank) {
  const Table& table = view.table;
  SplitRow(view.record.row, table.separator, fields_);
  fields_.resize(std::max(FilledWidth(fields_), std::min(fields_.size(), table.names.size())));
  for (int i = 0; i < std::ssize(fields_); ++i) {
    const Field& field = fields_[i];
    const Column* const joined = JoinedAt(table, i);
    Grid grid;
    if (joined != nullptr && ReadColumn(fields_, *joined, '.', grid)) {
      carried_.push_back({CarriedField::kGrid, Keep(ToString(grid, blank))});
    } else if (joined != nullptr) {
      const Field& last = fields_[std::min<std::size_t>(i + kCells, fields_.size()) - 1];
      carried_.push_back({CarriedField::kText, {field.text.begin(), last.text.end()}});
    } else {
      const bool in_grid = (table.puzzle.Covers(i) && !view.record.malformed) ||
                           (view.label != nullptr && table.label && table.label->Covers(i));
      const bool cells = in_grid && (field.text.size() == kCells || field.text.size() == 1);
      const bool escaped = field.quoted && field.text.find('"') != kNowhere;
      carried_.push_back({cells ? CarriedField::kGrid : CarriedField::kText,
                          escaped ? Keep(field.Value()) : field.text});
    }
    if (joined != nullptr) i += kCells - 1;
  }
}

void FieldLister::ListJson(const RecordView& view, char blank) {
  const Record& record = view.record;
  const auto is_at = [&](const JsonMember& member, Extent extent) {
    return extent.size > 0 && member.raw.data() == record.row.data() + extent.begin;
  };
  bool has_puzzle = false;
  bool has_label = false;
  members_ = JsonMembers(record.row);
  for (const JsonMember& member : members_) {
    const bool puzzle = is_at(member, record.puzzle);
    const bool label = view.label != nullptr && is_at(member, record.label);
    has_puzzle |= puzzle;
    has_label |= label;
    CarriedField field = {CarriedField::kText, member.text, member.name, member.raw};
    if ((puzzle && !record.malformed) || label) {
      field.kind = CarriedField::kGrid;
      if (field.text.empty()) field.text = Keep(ToString(label ? *view.label : view.puzzle, blank));
    } else if (member.raw[0] != '"') {
      field = {CarriedField::kJson, member.raw == "null" ? "" : member.raw, member.name,
               member.raw};
    }
    carried_.push_back(field);
  }

  // A grid that is not one of the object's own members gets a field, whose name it then owns.
  const auto add = [&](std::string_view name, std::string_view text) {
    for (CarriedField& field : carried_) {
      if (field.name == name) field.name = Keep("input_" + std::string(name));
    }
    carried_.push_back({CarriedField::kGrid, text, name});
  };
  if (!record.malformed && !has_puzzle) add("puzzle", Keep(ToString(view.puzzle, blank)));
  if (view.label != nullptr && !has_label) add("solution", Keep(ToString(*view.label, blank)));
  if (carried_.empty()) carried_.push_back({CarriedField::kText, "", "puzzle"});
}

std::string_view FieldLister::Keep(std::string text) { return kept_.emplace_back(std::move(text)); }

std::vector<std::string> CarriedNames(const Table& table) {
  if (table.json || !table.header.empty()) return table.names;
  std::vector<std::string> names;
  for (int i = 0; i < std::ssize(table.names); i += JoinedAt(table, i) != nullptr ? kCells : 1) {
    names.push_back(i == table.puzzle.first ? "puzzle" : absl::StrCat("field", names.size() + 1));
  }
  return names;
}

std::vector<std::string> JsonFieldNames(const Chunk& chunk) {
  constexpr std::size_t kMostNames = 1000;
  std::vector<std::string> names;
  FieldLister lister;
  const bool all_malformed = chunk.faults().size() == chunk.size();
  for (std::size_t i = 0; i < chunk.size(); ++i) {
    if (chunk.record(i).malformed && !all_malformed) continue;
    const RecordView view = {chunk.table(), chunk.record(i), chunk.puzzles()[i], chunk.label(i)};
    for (const CarriedField& field : lister.List(view, '.')) {
      const bool known = std::find(names.begin(), names.end(), field.name) != names.end();
      if (!known && names.size() < kMostNames) names.emplace_back(field.name);
    }
  }
  return names;
}

}  // namespace ninefold
