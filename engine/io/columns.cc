#include "engine/io/columns.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"

namespace ninefold {

void ForEachColumn(const Chunk& chunk, std::size_t i, absl::FunctionRef<void(const Field&)> take) {
  bool adds_puzzle = true;
  bool adds_label = chunk.label(i) != nullptr;
  for (const Field& field : chunk.fields(i)) {
    if (field.depth > 0) continue;
    adds_puzzle &= !field.puzzle && !chunk.record(i).malformed;
    adds_label &= !field.label;
  }
  const Field puzzle = {.name = "puzzle", .kind = Field::kJoined, .puzzle = true};
  const bool puzzle_first = !chunk.layout().IsJson();
  if (adds_puzzle && puzzle_first) take(puzzle);
  for (const Field& field : chunk.fields(i)) {
    if (field.depth > 0) continue;
    const bool displaced =
        (adds_puzzle && field.name == "puzzle") || (adds_label && field.name == "solution");
    if (!displaced || field.place >= 0) {
      take(field);
      continue;
    }
    Field renamed = field;
    renamed.name = field.name == "puzzle" ? "input_puzzle" : "input_solution";
    take(renamed);
  }
  if (adds_puzzle && !puzzle_first) take(puzzle);
  if (adds_label) take({.name = "solution", .kind = Field::kJoined, .label = true});
}

std::size_t ColumnOf(const Field& field, const Layout& layout) {
  const std::vector<std::string>& names = layout.names;
  if (field.place >= 0) return field.place < layout.places ? field.place : names.size();
  if (field.puzzle && layout.puzzle_place >= 0) return layout.puzzle_place;
  return std::find(names.begin() + layout.places, names.end(), field.name) - names.begin();
}

namespace {

void AddColumn(const Field& field, Layout& layout) {
  constexpr std::size_t kMostKeys = 1000;
  std::vector<std::string>& names = layout.names;
  for (; field.place >= layout.places; ++layout.places) {
    names.insert(names.begin() + layout.places, absl::StrCat("field", layout.places + 1));
  }
  const std::size_t column = ColumnOf(field, layout);
  if (field.puzzle && layout.puzzle_place < 0) layout.puzzle_place = static_cast<int>(column);
  const bool room = field.puzzle || names.size() < layout.places + kMostKeys;
  if (column == names.size() && room) names.emplace_back(field.name);
}

}  // namespace

// A malformed record's keys come last, so that a sound one settles the order.
void NoteColumns(const Chunk& chunk, Layout& layout) {
  const auto add = [&](const Field& field) { AddColumn(field, layout); };
  for (std::size_t i = 0; i < chunk.size(); ++i) {
    layout.objects |= layout.IsJson() && chunk.record(i).row.starts_with('{');
    if (!chunk.record(i).malformed) ForEachColumn(chunk, i, add);
  }
  for (std::size_t i = 0; i < chunk.size() && layout.IsJson(); ++i) {
    if (chunk.record(i).malformed) ForEachColumn(chunk, i, add);
  }
}

void AddLateColumns(Layout& layout) {
  const std::shared_ptr<const Layout> surveyed = std::exchange(layout.surveyed, nullptr);
  if (surveyed && surveyed->kind == layout.kind && surveyed->header == layout.header) {
    for (int i = 0; i < std::ssize(surveyed->names); ++i) {
      const bool placed = i < surveyed->places;
      AddColumn({surveyed->names[i], {}, {}, placed ? i : -1}, layout);
    }
  }
  if (!layout.label_file.empty()) AddColumn({"solution"}, layout);
}

}  // namespace ninefold
