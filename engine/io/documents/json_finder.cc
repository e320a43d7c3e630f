#include "engine/io/documents/json_finder.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/io/text/resemblance.h"
#include "engine/io/text/text.h"

namespace ninefold {
namespace {

std::string ExplainJson(std::string_view raw, std::string_view text) {
  if (raw.starts_with('{')) return "the object has no puzzle";
  if (raw.starts_with('[')) return "the array is not 9 rows of 9 cells";
  return raw.starts_with('"') ? ExplainText(text) : Excerpt(raw) + " is not a puzzle";
}

void AddOnce(std::string_view name, std::vector<std::string>& names) {
  constexpr std::size_t kMostNames = 8;
  if (names.size() < kMostNames && std::ranges::count(names, name) == 0) names.emplace_back(name);
}

}  // namespace

void JsonFinder::Clear() {
  grids_.Clear();
  odd_.clear();
  found_.clear();
  open_.clear();
  parts_.Clear();
  passed_over_.clear();
}

void JsonFinder::Open(char bracket) { open_.push_back({bracket, parts_.size(), found_.size(), 0}); }

void JsonFinder::Visit(const JsonValue& value) {
  Part part = {value.key, value.raw, value.text, {}, found_.size(), 0, Part::kNobody};
  if (value.IsContainer()) Close(value, part);
  if (value.grids != nullptr) {
    found_.resize(part.first);
    AddGrid(value, value.grids);
  }
  part.count = found_.size() - part.first;
  if (open_.empty()) return;

  Container& parent = open_.back();
  ++parent.size;
  if (parent.bracket == '{') FollowFlags(value, parent.size, part);
  if (part.count == 0 && part.suspect.empty()) {
    const bool lost = OneOf(value.raw[0], "\"[n") && IsPuzzleName(value.key);
    if (lost || (value.text.size() >= kCells && MayHidePuzzle(value.key, value.text))) {
      part.suspect = value.raw;
    }
  }
  // A part without a grid matters only among parts with one, so those need not pile up.
  constexpr std::size_t kMostWithout = 1000;
  const std::size_t with = part.first - parent.first_found;
  if (part.count > 0 || parts_.size() - parent.first_part < kMostWithout + 2 * with) {
    parts_.Push(part);
  }
}

void JsonFinder::Close(const JsonValue& value, Part& part) {
  const Container closed = open_.back();
  open_.pop_back();
  part.first = closed.first_found;
  const Parts parts = parts_.span().subspan(closed.first_part);
  bool chat = false;
  for (const Part& inner : parts) {
    if (part.suspect.empty()) part.suspect = inner.suspect;
    chat |= inner.speaker == Part::kUser && closed.bracket == '[';
    if (inner.key != "role" && inner.key != "from") continue;
    if (inner.text == "system" || inner.text == "developer") part.speaker = Part::kSystem;
    if (inner.text == "user" || inner.text == "human") part.speaker = Part::kUser;
    if (inner.text == "assistant" || inner.text == "gpt" || inner.text == "model") {
      part.speaker = Part::kModel;
    }
  }
  if (part.speaker == Part::kUser && found_.size() == part.first) part.suspect = value.raw;
  if (found_.size() > part.first && value.grids == nullptr) {
    kept_.clear();
    if (chat) {
      ResolveChat(parts);
    } else if (closed.bracket == '{' && !IsListOfRecords(parts)) {
      ResolveObject(parts, part);
    } else {
      IsTuple(parts) ? ResolveTuple(parts) : ResolveList(parts);
    }
    found_.resize(part.first);
    found_.insert(found_.end(), kept_.begin(), kept_.end());
  }
  parts_.Resize(closed.first_part);
}

void JsonFinder::AddGrid(const JsonValue& value, Contents* contents) {
  const Find& puzzle = contents->Puzzle();
  const std::uint32_t index = grids_.size();
  found_.push_back(index);
  JsonGrid& grid =
      *new (grids_.Extend(1)) JsonGrid{{Label::kGrid, puzzle.grid}, value.raw, value.key};
  grid.complete = puzzle.IsComplete();
  grid.wordy = value.text.size() > kCells && contents->IsWordy();
  if (puzzle.kind != Find::kGrid) {
    // A reply may work towards its answer through other grids.
    grid.complete = puzzle.kind == Find::kBroken && contents->finds().back().IsComplete();
    grid.label = contents->AsLabel();
    grid.odd = odd_.size();
    odd_.push_back(puzzle);
  }
  if (const Find* const solution = puzzle.IsPuzzle() ? contents->Solution() : nullptr) {
    grids_.Push({{Label::kGrid, solution->grid}, value.raw, value.key});
    grids_[index].next_label = index + 1;
  }
}

std::uint32_t JsonFinder::AddBroken(const Part& part) {
  const bool empty = part.raw == "null" || (part.raw[0] == '"' && Trim(part.text).empty());
  grids_.Push({{empty ? Label::kEmpty : Label::kBroken}, part.raw, part.key});
  JsonGrid& grid = grids_[grids_.size() - 1];
  if (part.raw[0] == '{') grid.holder = part.raw;
  grid.odd = odd_.size();
  odd_.push_back(Find::Broken(ExplainJson(part.raw, part.text), part.raw));
  return grids_.size() - 1;
}

// A key that was named, or settled, is the puzzle or the label whatever it holds.
void JsonFinder::FollowFlags(const JsonValue& value, int number, Part& part) {
  const auto names = [&](const std::string& flag) {
    if (flag.empty()) return false;
    return EqualsIgnoringCase(flag, value.key) ||
           (IsDigit(flag[0]) && value.raw[0] != '{' && part.count <= 1 &&
            flag == std::to_string(number));
  };
  const bool label = names(input_.label_column);
  const bool asked = names(input_.column);
  const bool settled = input_.column.empty() && !layout_.key.empty() && value.key == layout_.key &&
                       value.raw[0] != '{';
  const bool usual = input_.column.empty() && layout_.key.empty() && IsDirect(part) &&
                     EqualsIgnoringCase(value.key, "puzzle");
  if (!label && !asked && !settled && !usual) return;
  saw_column_ |= asked;
  saw_label_column_ |= label;
  if (part.count == 0) {
    found_.push_back(AddBroken(part));
    part.count = 1;
  }
  for (std::size_t i = part.first; i < found_.size(); ++i) {
    const std::uint32_t own_label = grids_[found_[i]].next_label;
    const bool both = label && (asked || settled) && own_label != JsonGrid::kNone;
    if (label && own_label != JsonGrid::kNone) grids_[own_label].asked_label = true;
    if (label && !both && own_label != JsonGrid::kNone) found_[i] = own_label;
    (label && !both ? grids_[found_[i]].asked_label : grids_[found_[i]].named) = true;
  }
}

bool JsonFinder::IsBroken(const JsonGrid& puzzle) const {
  return (puzzle.odd != JsonGrid::kNone && odd_[puzzle.odd].kind == Find::kBroken) ||
         puzzle.asked_label || (!input_.column.empty() && !puzzle.named);
}

void JsonFinder::AddTo(Chunk& chunk, const JsonGrid& puzzle, std::string_view row,
                       std::uint64_t line) const {
  if (!input_.column.empty() && !puzzle.named) {
    return chunk.AddMalformed(row, line, "it has no key " + Excerpt(input_.column));
  }
  if (puzzle.asked_label) return chunk.AddMalformed(row, line, "a label without a puzzle");
  if (puzzle.odd == JsonGrid::kNone) {
    chunk.Add(puzzle.label.grid, row, line);
  } else {
    odd_[puzzle.odd].AddTo(chunk, row, line);
  }
  if (!input_.wants_labels || IsBroken(puzzle)) return;
  for (std::uint32_t i = puzzle.next_label; i != JsonGrid::kNone; i = grids_[i].next_label) {
    if (!input_.label_column.empty() && !grids_[i].asked_label) continue;
    chunk.AddLabel(Label(grids_[i].label).Named(grids_[i].key));
  }
}

void JsonFinder::NoteKeys(Layout& layout) const {
  for (const std::string_view key : passed_over_) AddOnce(Excerpt(key), layout.unread);
  for (const std::uint32_t puzzle : found_) {
    for (auto i = grids_[puzzle].next_label; i != JsonGrid::kNone; i = grids_[i].next_label) {
      if (input_.label_column.empty()) AddOnce(grids_[i].key, layout.label_keys);
    }
  }
  if (!input_.label_column.empty()) layout.label_keys = {input_.label_column};
}

absl::Status JsonFinder::CheckFlags() const {
  const bool column = !input_.column.empty() && !saw_column_;
  if (!column && (input_.label_column.empty() || saw_label_column_)) return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrCat(column ? "--column " + input_.column : "--label-column " + input_.label_column,
                   ": the JSON has no key of that name"));
}

}  // namespace ninefold
