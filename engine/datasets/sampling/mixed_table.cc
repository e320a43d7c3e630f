#include "engine/datasets/sampling/mixed_table.h"

#include <algorithm>
#include <optional>
#include <set>

#include "absl/strings/str_cat.h"
#include "engine/core/grid.h"
#include "engine/core/text.h"
#include "engine/io/columns.h"

namespace ninefold {
namespace {

const GridView* LabelOf(const DrawnRow& row) { return row.store->label(row.place); }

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
  if (const GridView* const label = LabelOf(row)) values_[0] = *label;
  ListOthers(row, [&](const std::string& name, Value value) { values_[places_[name]] = value; });
  if (row.computed_group != nullptr) values_[places_[by_]] = std::string_view{*row.computed_group};
  values_.back() = std::string_view{row.store->layout().file};
  return values_;
}

void MixedTable::ListOthers(const DrawnRow& row,
                            absl::FunctionRef<void(const std::string&, Value)> take) {
  const Chunk& store = *row.store;
  const GridView* const label = LabelOf(row);
  std::set<std::string> taken = {"puzzle", "solution", "source"};
  texts_.clear();
  splicer_.Start(store, row.place, nullptr, std::nullopt);
  ForEachColumn(store, row.place, [&](const Field& field) {
    const std::string_view text = texts_.emplace_back(splicer_.TextOf(field));
    const std::optional<AnyGrid> grid = ParseGrid(Trim(text), store.puzzle(row.place).geometry());
    const bool repeats =
        grid && (*grid == store.puzzle(row.place) || (label != nullptr && *grid == *label));
    if (text.empty() || field.kind == Field::kCell || repeats) {
      return;
    }
    std::string name(field.name);
    if (name.empty()) name = absl::StrCat("field", field.place + 1);
    while (!taken.insert(name).second) name.insert(0, "input_");
    const bool json = field.kind == Field::kJson && text.find('\n') == kNowhere;
    take(name, json ? Value(RawJson{text}) : Value(text));
  });
}

}  // namespace ninefold
