#include "engine/io/documents/json_finder.h"

#include <algorithm>
#include <utility>

#include "engine/io/documents/json_cells.h"
#include "engine/io/text/resemblance.h"
#include "engine/io/text/text.h"

namespace ninefold {
namespace {

std::string ExplainJson(std::string_view value) {
  if (value.starts_with('{')) return "the object has no puzzle";
  if (value.starts_with('[')) return "the array is not 9 rows of 9 cells";
  if (value.starts_with('"')) return ExplainText(value.substr(1, value.size() - 2));
  return Excerpt(value) + " is not a puzzle";
}

bool Names(const std::string& flag, const std::string& key, int number) {
  return !flag.empty() && (EqualsIgnoringCase(flag, key) || flag == std::to_string(number));
}

}  // namespace

void JsonFinder::Clear() {
  open_.clear();
  found_.clear();
}

void JsonFinder::Open(std::string_view bracket) { open_.push_back({bracket, found_.size()}); }

void JsonFinder::Scalar(std::string_view token, std::string_view text) {
  EndValue(token, JsonShape::OfScalar(token, text), found_.size());
}

void JsonFinder::Close(std::string_view bracket) {
  Container closed = std::move(open_.back());
  open_.pop_back();
  const std::string_view value(closed.bracket.begin(), bracket.end());
  const bool array = bracket == "]";
  const JsonShape shape = array ? closed.shape.Result() : JsonShape();
  if (!closed.parts.empty() && shape.kind == JsonShape::kOther) {
    const Puzzles kept = array ? ResolveArray(closed.parts) : ResolveObject(closed.parts, value);
    found_.resize(closed.first);
    found_.insert(found_.end(), kept.begin(), kept.end());
  }
  EndValue(value, shape, closed.first);
}

void JsonFinder::EndValue(std::string_view value, JsonShape shape, std::size_t first) {
  if (shape.kind == JsonShape::kGrid || shape.kind == JsonShape::kBrokenGrid) {
    found_.resize(first);
    found_.push_back(
        {.value = value, .malformed = shape.kind != JsonShape::kGrid, .complete = !shape.blanks});
  }
  if (open_.empty()) return;
  Container& parent = open_.back();
  ++parent.size;
  parent.shape.Add(shape, value[0] != '[' && value[0] != '{');

  // A part without a grid matters only among parts with one, so those need not pile up.
  constexpr std::size_t kMostWithout = 1000;
  const std::size_t count = found_.size() - first;
  const bool number = parent.bracket == "[" && !OneOf(value[0], "\"[{n");
  if (count > 0 || (!number && parent.parts.size() < kMostWithout + 2 * (first - parent.first))) {
    parent.parts.push_back({parent.key, parent.size, value, first, count});
  }
}

JsonFinder::Puzzles JsonFinder::ResolveArray(const std::vector<Part>& items) {
  std::vector<const Part*> singles;
  std::size_t total = 0;
  for (const Part& item : items) {
    total += item.count;
    if (item.count == 1) singles.push_back(&item);
  }
  if (total == 2 && singles.size() == 2 && IsDirect(*singles[0]) && IsDirect(*singles[1]) &&
      AllComplete(*singles[0]) != AllComplete(*singles[1])) {
    if (AllComplete(*singles[0])) std::swap(singles[0], singles[1]);
    Attach(*singles[1], *singles[0]);
    return {found_[singles[0]->first]};
  }

  // A list of puzzles is a table: an item like the others but without a puzzle is malformed, and so
  // is one that has only a complete grid, under another name than the others' puzzles.
  const char kind = singles.empty() || total > singles.size() ? '\0' : singles[0]->value[0];
  const bool table = kind == '{' || singles.size() > 1 || (kind == '[' && IsDirect(*singles[0]));
  const auto model = std::find_if(singles.begin(), singles.end(),
                                  [this](const Part* item) { return !AllComplete(*item); });
  const std::string key = model == singles.end() ? "" : KeyOf(found_[(*model)->first]);
  Puzzles kept;
  for (const Part& item : items) {
    const bool alike = table && kind != '\0' && (item.value[0] == kind || item.value == "null");
    const bool stray =
        item.count == 1 && !key.empty() && AllComplete(item) && KeyOf(found_[item.first]) != key;
    if (alike && (item.count == 0 || stray)) {
      kept.push_back({.value = item.value, .holder = item.value, .malformed = true});
    } else {
      kept.insert(kept.end(), found_.begin() + item.first,
                  found_.begin() + item.first + item.count);
    }
  }
  return kept;
}

JsonFinder::Puzzles JsonFinder::ResolveObject(std::vector<Part>& members, std::string_view object) {
  std::vector<Part> puzzles;
  std::vector<Part> labels;
  const Part* const chosen = ChosenMember(members);
  for (const Part& member : members) {
    if (&member != chosen && member.count == 0) continue;
    if (&member != chosen && IsLabel(member)) {
      const bool named = Names(input_.label_column, member.key, member.number);
      labels.insert(named ? labels.begin() : labels.end(), member);
    } else if (chosen != nullptr ? &member == chosen : input_.column.empty() || !IsDirect(member)) {
      puzzles.push_back(member);
    }
  }
  if (chosen != nullptr && chosen->count == 0) {
    return {{.value = chosen->value, .holder = object, .malformed = true}};
  }
  if (puzzles.empty() && input_.column.empty()) {  // complete grids alone are the puzzles
    const auto named = std::stable_partition(labels.begin(), labels.end(),
                                             [](const Part& p) { return !IsLabelName(p.key); });
    const auto end = named == labels.begin() ? labels.end() : named;
    puzzles.assign(labels.begin(), end);
    labels.erase(labels.begin(), end);
  }

  const bool lone = puzzles.size() == 1 && puzzles[0].count == 1;
  for (std::size_t i = 0, paired = puzzles.size(); i < labels.size(); ++i) {
    if (i < paired && (lone || labels[i].count == puzzles[i].count)) {
      Attach(labels[i], puzzles[i]);
    } else if (!lone && input_.column.empty() && !IsLabelName(labels[i].key)) {
      puzzles.push_back(labels[i]);
    }
  }
  std::sort(puzzles.begin(), puzzles.end(), [](auto& a, auto& b) { return a.first < b.first; });
  Puzzles kept;
  for (const Part& part : puzzles) {
    kept.insert(kept.end(), found_.begin() + part.first, found_.begin() + part.first + part.count);
  }
  if (lone && IsDirect(puzzles[0])) kept[0].holder = object;
  return kept;
}

// The member that is the object's one puzzle, whatever else it holds.
const JsonFinder::Part* JsonFinder::ChosenMember(const std::vector<Part>& members) const {
  const auto find = [&](auto test) -> const Part* {
    const auto found = std::find_if(members.begin(), members.end(), test);
    return found == members.end() ? nullptr : &*found;
  };
  if (!input_.column.empty()) {
    return find([&](const Part& part) {
      return EqualsIgnoringCase(input_.column, part.key) ||
             (part.value[0] != '{' && part.count <= 1 && Names(input_.column, "", part.number));
    });
  }
  const bool any_puzzle =
      find([&](const Part& p) { return p.count > 0 && !IsLabel(p); }) != nullptr;
  const Part* const named = find([&](const Part& part) {
    const bool wanted = key_.empty() ? EqualsIgnoringCase(part.key, "puzzle") : part.key == key_;
    const bool text = part.value[0] == '"' || part.value == "null";
    return wanted &&
           (IsDirect(part) || (part.count == 0 && !any_puzzle && (text || part.value[0] == '[')));
  });
  if (named != nullptr || any_puzzle) return named;
  if (find([](const Part& p) { return p.count > 0 && IsLabelName(p.key); }) == nullptr)
    return nullptr;
  return find([](const Part& p) { return IsPuzzleName(p.key) && OneOf(p.value[0], "\"[n"); });
}

bool JsonFinder::IsLabel(const Part& part) const {
  return Names(input_.label_column, part.key, part.number) || AllComplete(part) ||
         (IsDirect(part) && IsLabelName(part.key));
}

bool JsonFinder::IsDirect(const Part& part) const {
  return part.count == 1 && found_[part.first].value.data() == part.value.data() &&
         part.value[0] != '{';
}

bool JsonFinder::AllComplete(const Part& part) const {
  const auto first = found_.begin() + part.first;
  return std::all_of(first, first + part.count, [](const JsonPuzzle& p) { return p.complete; });
}

void JsonFinder::Attach(const Part& labels, const Part& puzzles) {
  for (std::size_t i = 0; i < puzzles.count; ++i) {
    found_[puzzles.first + i].label = found_[labels.first + i].value;
    found_[puzzles.first + i].label_broken = found_[labels.first + i].malformed;
  }
}

std::string KeyOf(const JsonPuzzle& puzzle) {
  for (const JsonMember& member : JsonMembers(puzzle.holder)) {
    if (member.raw.data() == puzzle.value.data()) return member.name;
  }
  return "";
}

std::string NoJsonPuzzle(const Input& input) {
  if (!input.column.empty()) return "--column " + input.column + " names no key of the JSON";
  return "the JSON has no string of 81 cells and no 9x9 array";
}

Record& AddJsonRecord(const JsonPuzzle& puzzle, std::string_view row, std::uint64_t line,
                      Chunk& chunk) {
  const auto extent = [row](std::string_view part) {
    if (row.empty() || part.begin() < row.begin() || part.end() > row.end()) return Extent();
    return Extent{static_cast<std::uint32_t>(part.begin() - row.begin()),
                  static_cast<std::uint32_t>(part.size())};
  };
  if (puzzle.malformed) {
    Record& record = chunk.AddMalformed(row, line, ExplainJson(puzzle.value));
    record.puzzle = extent(puzzle.value);
    return record;
  }
  chunk.NextPuzzle() = ReadJsonGrid(puzzle.value);
  Record& record = chunk.Add(row, line);
  record.puzzle = extent(puzzle.value);
  if (puzzle.label_broken) {
    record.label_state = LabelState::kBroken;
  } else if (!puzzle.label.empty()) {
    record.label = extent(puzzle.label);
    chunk.SetLabel(ReadJsonGrid(puzzle.label));
  }
  return record;
}

}  // namespace ninefold
