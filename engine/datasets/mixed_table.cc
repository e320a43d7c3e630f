#include "engine/datasets/mixed_table.h"

#include <algorithm>
#include <optional>
#include <set>

#include "absl/strings/str_cat.h"
#include "engine/core/grid.h"
#include "engine/io/text/text.h"

namespace ninefold {
namespace {

const Grid* LabelOf(const DrawnRow& row) {
  return !row.labels.empty() && row.labels[0].state == Label::kGrid ? &row.labels[0].grid : nullptr;
}

}  // namespace

MixedTable::MixedTable(absl::Span<const DrawnRow* const> rows, const std::string& by) {
  const auto add = [this](const std::string& name) {
    if (places_.try_emplace(name, names_.size()).second) names_.push_back(name);
  };
  if (std::ranges::any_of(rows, [](auto* row) { return LabelOf(*row); })) add("solution");
  if (std::ranges::any_of(rows, &DrawnRow::computed_group)) by_ = by;
  for (const DrawnRow* const row : rows) {
    ListOthers(*row, [&](const std::string& name, Value /*value*/) { add(name); });
  }
  if (!by_.empty()) add(by_);
  add("source");
}

absl::Span<const Value> MixedTable::ValuesOf(const DrawnRow& row) {
  values_.assign(names_.size(), {});
  if (const Grid* const label = LabelOf(row)) values_[0] = label;
  ListOthers(row, [&](const std::string& name, Value value) { values_[places_[name]] = value; });
  if (row.computed_group != nullptr) values_[places_[by_]] = std::string_view{*row.computed_group};
  values_.back() = std::string_view{row.layout->file};
  return values_;
}

void MixedTable::ListOthers(const DrawnRow& row,
                            absl::FunctionRef<void(const std::string&, Value)> take) {
  if (std::exchange(layout_, row.layout.get()) != layout_) carried_names_ = CarriedNames(*layout_);
  const Grid* const label = LabelOf(row);
  std::set<std::string> taken = {"puzzle", "solution", "source"};
  std::size_t place = 0;
  texts_.clear();
  lister_.List(
      {*layout_, row.row, false, row.puzzle, nullptr, label}, '.', [&](const CarriedField& field) {
        ++place;
        const std::optional<Grid> grid = ParseGrid(Trim(field.text));
        const bool cell = field.kind == CarriedField::kGrid && !grid;
        if (field.text.empty() || cell || grid == row.puzzle ||
            (label != nullptr && grid == *label)) {
          return;
        }
        std::string name(field.name);
        if (!layout_->IsJson() && place <= carried_names_.size()) name = carried_names_[place - 1];
        if (name.empty()) name = absl::StrCat("field", place);
        while (!taken.insert(name).second) name.insert(0, "input_");
        const std::string_view text = texts_.emplace_back(field.text);
        const bool one_line = text.find('\n') == kNowhere;
        take(name,
             field.kind == CarriedField::kJson && one_line ? Value(RawJson{text}) : Value(text));
      });
}

}  // namespace ninefold
