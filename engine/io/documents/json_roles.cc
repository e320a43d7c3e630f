// JsonFinder's rules: which of an array's or an object's grids are puzzles, and which their labels.
#include <algorithm>

#include "engine/io/documents/json_finder.h"
#include "engine/io/text/resemblance.h"
#include "engine/io/text/text.h"

namespace ninefold {

// A list of puzzles is a table. An item like the others but without a puzzle is malformed, and so
// is one that has only a complete grid, in another place than the others' puzzles.
void JsonFinder::ResolveList(Parts items) {
  std::size_t singles = 0;
  const Part* sample = nullptr;
  const JsonGrid* open = nullptr;
  bool nested = false;
  for (const Part& item : items) {
    nested |= item.count > 1;
    if (item.count != 1) continue;
    if (singles++ == 0) sample = &item;
    if (open == nullptr && !First(item).complete) open = &First(item);
  }
  const char kind = sample == nullptr || nested ? '\0' : sample->raw[0];
  const bool table = kind == '{' || singles > 1 || (kind == '[' && IsDirect(*sample));
  const std::string_view key = open != nullptr ? open->key : "";
  const bool labelled = open != nullptr && open->next_label != JsonGrid::kNone;
  for (const Part& item : items) {
    const bool member = !item.key.empty() && !IsNumber(item.key);
    const bool lost = item.count == 0 && table && kind != '\0' && !member &&
                      (item.raw[0] == kind || item.raw == "null");
    const bool stray = item.count == 1 && First(item).complete && !IsDirect(item) &&
                       (key.empty() ? labelled && First(item).next_label == JsonGrid::kNone
                                    : First(item).key != key);
    if (lost || stray) {
      kept_.push_back(AddBroken(item));
    } else {
      Keep(item);
    }
  }
}

// One puzzle and its labels, such as [7, PUZZLE, SOLUTION].
bool JsonFinder::IsTuple(Parts items) const {
  const Part* puzzle = nullptr;
  std::size_t grids = 0;
  for (const Part& item : items) {
    if (item.count == 0) continue;
    if (!IsDirect(item) || !item.key.empty()) return false;
    if (!First(item).complete && std::exchange(puzzle, &item) != nullptr) return false;
    ++grids;
  }
  if (puzzle == nullptr || grids <= 2) return puzzle != nullptr && grids == 2;
  return std::ranges::all_of(items, [&](const Part& item) {
    return item.count == 0 || Related(First(item).label.grid, First(*puzzle).label.grid);
  });
}

void JsonFinder::ResolveTuple(Parts items) {
  for (const Part& item : items) {
    if (item.count > 0 && !First(item).complete) Keep(item);
  }
  for (const Part& item : items) {
    if (item.count == 0 || !First(item).complete) continue;
    First(item).key = "solution";
    Attach(found_[item.first], kept_[0]);
  }
}

// The user's messages have the puzzles. The last reply to each is its label.
void JsonFinder::ResolveChat(Parts messages) {
  const auto has_grid = [&](const Part& message) {
    return message.count > 0 && First(message).label.state == Label::kGrid;
  };
  const bool asked = std::ranges::any_of(messages, [&](const Part& message) {
    return message.speaker == Part::kUser && has_grid(message);
  });
  const Part* reply = nullptr;
  const auto answer = [&] {
    if (reply == nullptr || kept_.empty()) return;
    std::uint32_t label = reply->count > 0 ? found_[reply->first] : AddBroken(*reply);
    if (grids_[label].next_label != JsonGrid::kNone) label = grids_[label].next_label;
    Attach(label, kept_.back());
    reply = nullptr;
  };
  for (const Part& message : messages) {
    if (message.speaker == Part::kModel) reply = &message;
    if (message.speaker == Part::kModel || message.count == 0) continue;
    if (asked && (message.speaker != Part::kUser || !has_grid(message))) {
      if (message.speaker != Part::kUser || First(message).named) continue;
    }
    if (!kept_.empty() && has_grid(message) &&
        grids_[kept_.back()].label.grid == First(message).label.grid) {
      continue;
    }
    answer();
    reply = nullptr;
    if (asked || kept_.empty() || !First(message).named) Keep(message);
  }
  answer();
  if (kept_.empty()) {
    kept_.push_back(AddBroken(*std::ranges::find(messages, Part::kUser, &Part::speaker)));
  }
  for (const std::uint32_t puzzle : kept_) grids_[puzzle].wordy = true;
}

// Its keys are numbers, as a data frame's, or ids: each member is one record.
bool JsonFinder::IsListOfRecords(Parts members) const {
  if (std::ranges::all_of(members, IsNumber, &Part::key)) return true;
  std::size_t records = 0;
  bool labelled = false;
  for (const Part& member : members) {
    if (member.count == 0) continue;
    if (member.count > 1 || member.raw[0] != '{' || IsLabelName(member.key) ||
        First(member).asked_label) {
      return false;
    }
    ++records;
    labelled |= First(member).next_label != JsonGrid::kNone;
  }
  return records > 2 || (records == 2 && labelled);
}

void JsonFinder::ResolveObject(Parts members, const Part& object) {
  ChoosePuzzles(members, object);
  if (puzzles_.empty()) {
    if (kept_.empty()) std::ranges::for_each(labels_, [this](const Part* part) { Keep(*part); });
    return;
  }
  const bool lone = puzzles_.size() == 1 && puzzles_[0]->count == 1;
  const std::size_t paired = puzzles_.size();
  for (std::size_t i = 0; i < labels_.size(); ++i) {
    const Part& label = *labels_[i];
    const Part* owner = puzzles_[std::min(i, paired - 1)];
    // Among many puzzles, a complete grid is one more, unless it solves one or each has its own.
    if (paired > 1 && labels_.size() != paired && !IsLabelName(label.key)) {
      const auto solved =
          std::find_if(puzzles_.begin(), puzzles_.begin() + paired, [&](const Part* part) {
            return Related(First(*part).label.grid, First(label).label.grid);
          });
      owner = solved != puzzles_.begin() + paired ? *solved : nullptr;
    } else if (paired > 1 && i >= paired) {
      owner = nullptr;
    }
    if (lone || (owner != nullptr && label.count == owner->count)) {
      for (std::size_t k = 0; k < label.count; ++k) {
        if (label.count > 1) grids_[found_[label.first + k]].key = label.key;
        Attach(found_[label.first + k], found_[owner->first + (lone ? 0 : k)]);
      }
    } else if (!First(*puzzles_[0]).named && !IsLabelName(label.key)) {
      puzzles_.push_back(&label);
    }
  }
  std::ranges::sort(puzzles_);
  for (const Part* const puzzle : puzzles_) Keep(*puzzle);
  if (!lone) return;
  if (IsDirect(*puzzles_[0]) || grids_[kept_[0]].wordy) grids_[kept_[0]].holder = object.raw;
  if (!input_.wants_labels) return;

  // A label that is no grid. Short values are something else, such as a count.
  for (const Part& member : members) {
    if (member.count > 0) continue;
    const bool settled = std::ranges::count(layout_.label_keys, member.key) > 0;
    const bool likely = labels_.empty() && IsSolutionName(member.key) && member.text.size() >= 7;
    if (settled || likely) Attach(AddBroken(member), kept_[0]);
  }
}

// Sorts the members into puzzles_ and labels_.
void JsonFinder::ChoosePuzzles(Parts members, const Part& object) {
  puzzles_.clear();
  labels_.clear();
  const bool any_named = std::ranges::any_of(members, [this](const Part& member) {
    return Count(member, &JsonGrid::named) > 0 && (!input_.column.empty() || member.count == 1);
  });
  for (const Part& member : members) {
    if (member.count == 0 || member.key == "canonical") continue;
    const bool named = any_named && Count(member, &JsonGrid::named) > 0;
    if (!named && IsLabel(member)) {
      labels_.push_back(&member);
    } else if (named || !any_named || (member.count > 1 && input_.column.empty())) {
      puzzles_.push_back(&member);
    } else {
      const auto chosen = std::ranges::find_if(
          members, [this](const Part& other) { return other.count > 0 && First(other).named; });
      const bool related =
          chosen != members.end() && Related(First(member).label.grid, First(*chosen).label.grid);
      if (!related && !IsBroken(First(member))) passed_over_.push_back(member.key);
    }
  }
  if (puzzles_.size() > 1) DropRepeats();
  if (!puzzles_.empty() || object.speaker != Part::kNobody) return;

  // Complete grids are puzzles only if nothing else could be.
  const auto is_asked = [this](const Part* label) { return First(*label).asked_label; };
  if (!input_.column.empty() || std::ranges::all_of(labels_, is_asked)) return;
  const auto is_named_puzzle = [](const Part* label) { return IsPuzzleName(label->key); };
  if (!object.suspect.empty() && std::ranges::none_of(labels_, is_named_puzzle)) {
    const std::string_view text = object.suspect.substr(1, object.suspect.size() - 2);
    kept_.push_back(AddBroken({{}, object.suspect, text, {}, 0, 0, Part::kNobody}));
    grids_[kept_[0]].holder = object.raw;
    return;
  }
  auto end = std::stable_partition(labels_.begin(), labels_.end(), [&](const Part* label) {
    return !IsLabelName(label->key) && !is_asked(label);
  });
  if (end == labels_.begin()) end = labels_.end();
  puzzles_.assign(labels_.begin(), end);
  labels_.erase(labels_.begin(), end);
}

// A record may state its puzzle twice, once in a prompt. The bare one counts.
void JsonFinder::DropRepeats() {
  constexpr std::size_t kMostStatements = 16;
  const auto is_bare = [this](const Part* part) { return !First(*part).wordy; };
  const auto is_single = [](const Part* part) { return part->count == 1; };
  if (puzzles_.size() > kMostStatements || !std::ranges::all_of(puzzles_, is_single)) return;
  const auto bare = std::ranges::find_if(puzzles_, is_bare);
  const Part* const kept = bare != puzzles_.end() ? *bare : puzzles_[0];
  if (IsBroken(First(*kept))) return;
  std::erase_if(puzzles_, [&](const Part* part) {
    return part != kept && First(*part).label.grid == First(*kept).label.grid &&
           (!is_bare(part) || part->raw[0] != kept->raw[0] || First(*part).named);
  });
}

bool JsonFinder::IsLabel(const Part& part) const {
  const std::size_t complete = Count(part, &JsonGrid::complete);
  return complete == part.count || Count(part, &JsonGrid::asked_label) > 0 ||
         std::ranges::count(layout_.label_keys, part.key) > 0 ||
         (IsLabelName(part.key) && (IsDirect(part) || 2 * complete > part.count));
}

// Whether the part is itself one grid.
bool JsonFinder::IsDirect(const Part& part) const {
  return part.count == 1 && First(part).value.data() == part.raw.data() && part.raw[0] != '{';
}

void JsonFinder::Keep(const Part& part) {
  for (std::size_t i = 0; i < part.count; ++i) kept_.push_back(found_[part.first + i]);
}

// A reply that repeats the puzzle before its answer has that answer for its label.
void JsonFinder::Attach(std::uint32_t label, std::uint32_t puzzle) {
  constexpr int kMostLabels = 1000;
  const std::uint32_t answer = grids_[label].next_label;
  if (answer != JsonGrid::kNone && !grids_[label].complete) label = answer;
  for (int count = 0; grids_[puzzle].next_label != JsonGrid::kNone; ++count) {
    if (count == kMostLabels) return;
    puzzle = grids_[puzzle].next_label;
  }
  grids_[puzzle].next_label = label;
}

std::size_t JsonFinder::Count(const Part& part, bool JsonGrid::*flag) const {
  std::size_t count = 0;
  for (std::size_t i = 0; i < part.count; ++i)
    count += grids_[found_[part.first + i]].*flag ? 1 : 0;
  return count;
}

}  // namespace ninefold
