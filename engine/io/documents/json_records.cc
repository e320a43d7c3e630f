#include "engine/io/documents/json_records.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "engine/core/text.h"
#include "engine/io/documents/array_shape.h"
#include "engine/io/text/frame.h"
#include "engine/io/text/resemblance.h"

namespace ninefold {
namespace {

void AddOnce(std::string_view name, std::vector<std::string>& names) {
  constexpr std::size_t kMostNames = 8;
  if (names.size() < kMostNames && std::ranges::count(names, name) == 0) names.emplace_back(name);
}

std::string ExplainJson(const Field& field, const Notation& notation) {
  if (field.raw.empty() || field.raw.starts_with('{')) return "the object has no puzzle";
  if (field.raw.starts_with('[')) return ExplainArray(notation);
  return field.kind == Field::kText ? ExplainText(field.text, notation)
                                    : Excerpt(field.raw) + " is not a puzzle";
}

}  // namespace

void BeginJson(Layout::Kind kind, std::string_view sample, Layout& layout) {
  layout.kind = kind;
  layout.frame.full_stop = HasFullStops(sample);
  layout.names.clear();
  layout.places = 0;
  layout.puzzle_place = -1;
}

JsonRecords::JsonRecords(const Input& input, RecordBuilder& builder, Layout* notes)
    : input_(input),
      builder_(builder),
      layout_(builder.chunk().layout()),
      notes_(notes),
      tree_({&input, builder.keeps_fields() ? &builder : nullptr, layout_.frame,
             builder.keeps_places()}),
      unseen_(input.replies.begin(), input.replies.end()) {
  if (!input.column.empty()) unseen_.emplace_back(input.column);
  if (!input.label_column.empty()) unseen_.emplace_back(input.label_column);
}

void JsonRecords::Add(std::string_view row, absl::FunctionRef<std::uint64_t(const char*)> line_of) {
  const JsonNode& root = tree_.root();
  saw_grid_ |= root.grids > 0;
  if (root.grids == 0 && row.empty()) {
    if (notes_ != nullptr) notes_->partial = true;
    return;
  }
  bool partial = false;
  const std::vector<JsonRecord> records = SplitJson(tree_, layout_.key, !row.empty(), partial);
  for (const JsonRecord& record : records) {
    const bool whole_row = !row.empty() && records.size() == 1;
    const bool own_row =
        builder_.keeps_fields() && record.beside.empty() && record.id.empty() && !record.apart;
    const std::uint64_t line = line_of(record.value->raw.data());
    if (whole_row && record.value != &root && !record.orphan) {
      AddRecord({.value = &root, .usual_key = record.usual_key, .unlisted = true}, row, line);
    } else {
      AddRecord(record, whole_row ? row : own_row ? record.value->raw : "", line);
    }
  }
  if (notes_ != nullptr && row.empty()) notes_->partial |= partial;
}

void JsonRecords::AddRecord(const JsonRecord& record, std::string_view row, std::uint64_t line) {
  const JsonNode& value = *record.value;
  usual_key_ = record.usual_key;
  apart_from_ = record.apart ? OwnPuzzle(value) : nullptr;
  lists_ = !record.unlisted;
  parts_.clear();
  if (!record.id.empty()) parts_.push_back({{"key", record.id, record.id}});
  if (value.IsObject() || (value.IsList() && !IsChat(value))) {
    for (const JsonNode& item : value) {
      const bool nameless = item.key.empty() && builder_.keeps_fields();
      Gather(item, nameless ? builder_.Keep(absl::StrCat("field", item.number)) : item.key, {0});
    }
  } else {
    Gather(value, value.finds > 0 ? "text" : "messages", {0});
  }
  for (const auto& [name, node] : record.beside) Gather(*node, name, {0});

  // A complete grid alone, where the other records have a puzzle, is a label without one.
  const bool lacks = std::ranges::count(parts_, Part::kUsual, &Part::as_puzzle) == 0;
  if (lacks && !usual_key_.empty() && value.finds == 0) {
    parts_.push_back({.field = {.depth = 1}, .as_puzzle = Part::kUsual, .absent = true});
  }
  roles_ = AssignRoles(absl::MakeSpan(parts_), {.label_asked = !input_.label_column.empty()});
  if (roles_.puzzle < 0) {
    roles_.puzzle = static_cast<int>(parts_.size());
    parts_.push_back({.field = {.raw = value.raw}, .absent = true, .role = Part::kPuzzle});
    if (value.raw[0] == '"') parts_.back().field.text = value.text;
    if (value.raw[0] != '"') parts_.back().field.kind = Field::kJson;
  }
  if (notes_ != nullptr) Note();
  for (int i = 0, count = static_cast<int>(parts_.size()); roles_.puzzles > 1 && i < count; ++i) {
    const std::string_view key = parts_[i].field.name;
    if (parts_[i].role != Part::kPuzzle || parts_[i].field.depth > 0 || !record.id.empty() ||
        layout_.kind != Layout::kJsonLines)
      continue;
    parts_.push_back({.field = {"key", key, key}, .owner = i});
  }
  if (!value.IsObject() || roles_.puzzles > 1) HideGrids();
  for (int i = 0; i < std::ssize(parts_); ++i) {
    if (parts_[i].role != Part::kPuzzle) continue;
    builder_.Add(parts_, i, roles_.puzzles > 1 ? "" : row, line, Fault(record, parts_[i]));
  }
}

void JsonRecords::Gather(const JsonNode& node, std::string_view name, Surroundings around) {
  const bool list = node.IsList() && !IsChat(node);
  if (list && apart_from_ != nullptr && ListsOtherPuzzles(tree_, node, *apart_from_)) return;
  Part& part = parts_.emplace_back(Part{{name, node.text, node.raw}});
  part.field.kind = node.raw[0] == '"' ? Field::kText
                    : node.finds > 0   ? Field::kJoined
                                       : Field::kJson;
  part.field.depth = around.depth;
  part.field.reply = node.reply;
  part.contents = Contents::Of(node.text, tree_.FindsOf(node));
  part.meaning = node.meaning;
  part.listed = around.listed && !node.asked_puzzle;
  const bool holder = node.size > 1 && (node.grids > 0 || node.IsObject());
  part.holds_grids = holder && node.grids > 0;
  const bool said = node.finds > 0 || name == "content" || name == "value" || name == "text";
  if (said && !holder) part.speaker = around.speaker;
  const bool leaf = !holder && (around.depth == 0 || node.finds > 0 || !node.key.empty());
  const bool usual = !usual_key_.empty() && node.key == usual_key_ && input_.column.empty();
  if (leaf && usual && around.speaker != Part::kModel && around.speaker != Part::kSystem) {
    part.as_puzzle = Part::kUsual;
  }
  if (leaf && node.asked_puzzle && around.speaker != Part::kModel) part.as_puzzle = Part::kAsked;
  const bool usual_label =
      !name.empty() && name != usual_key_ && std::ranges::count(layout_.label_keys, name) > 0;
  if (leaf && usual_label && around.speaker == Part::kNobody) part.as_label = Part::kUsual;
  if (leaf && node.asked_label && (node.finds > 0 || !around.asked)) part.as_label = Part::kAsked;
  if (holder && part.meaning != Meaning::kRules) part.meaning = Meaning::kWorking;
  if (node.meaning == Meaning::kRules) return;

  const bool chat = node.IsList() && !list;
  for (const JsonNode& item : node) {
    const bool plain = item.grids == 0 && item.size == 1 && item.key.empty() && item.raw[0] != '"';
    if (plain || (item.grids == 0 && !node.IsObject() && !chat && !builder_.keeps_fields())) {
      continue;
    }
    Gather(
        item, item.key,
        {around.depth + 1, chat ? SpeakerOf(item) : around.speaker,
         around.listed || (list && lists_ && around.speaker == Part::kNobody), node.asked_label});
  }
}

// Grids under no key of their own become the fields `puzzle` and `solution`.
void JsonRecords::HideGrids() {
  bool has_label = false;
  for (Part& part : parts_) {
    const bool several = roles_.puzzles > 1;
    if (several && part.holds_grids) part.absent = true;
    if (several && part.field.depth > 0) {
      part.absent |= part.owner < 0;
      part.field.depth = 0;
    }
    const bool label = part.role == Part::kLabel && (several || !std::exchange(has_label, true));
    if (part.field.depth == 0 && (label || part.role == Part::kPuzzle) && part.contents.sound &&
        !part.contents.wordy) {
      part.field.depth = 1;
    }
    part.field.reply |= part.role == Part::kPuzzle && part.contents.wordy;  // the words are carried
  }
}

std::string JsonRecords::Fault(const JsonRecord& record, const Part& puzzle) {
  const auto has = [&](std::string_view name) {
    return IsNumber(name) || std::ranges::any_of(parts_, [&](const Part& part) {
             return EqualsIgnoringCase(part.field.name, name);
           });
  };
  const bool labelled = std::ranges::count(parts_, Part::kAsked, &Part::as_label) > 0;
  std::erase_if(unseen_, [&](std::string_view name) {
    return name == input_.column         ? puzzle.as_puzzle == Part::kAsked
           : name == input_.label_column ? labelled
                                         : has(name);
  });
  if (record.orphan) return "the labels are not as many as the puzzles";
  if (!input_.column.empty() && puzzle.as_puzzle != Part::kAsked) {
    return "it has no key " + Excerpt(input_.column);
  }
  if (puzzle.contents.kind == Contents::kNothing) {
    return ExplainJson(puzzle.field, layout_.notation());
  }
  const auto lacking = std::ranges::find_if_not(input_.replies, has);
  return lacking != input_.replies.end() ? "it has no field " + Excerpt(*lacking) : roles_.fault;
}

void JsonRecords::Note() {
  const Part& puzzle = parts_[roles_.puzzle];
  if (roles_.puzzles == 1 && puzzle.contents.kind == Contents::kOpen && notes_->key.empty() &&
      notes_->kind == Layout::kJsonLines && tree_.root().IsObject() &&
      LiesIn(puzzle.field.name, tree_.root().raw)) {
    notes_->key = puzzle.field.name;
  }
  for (const Part& part : parts_) {
    const bool keyed = part.field.depth > 0 || !part.field.name.starts_with("field");
    if (part.role == Part::kLabel && part.contents.kind != Contents::kNothing) {
      AddOnce(keyed && !part.field.name.empty() ? part.field.name : "solution", notes_->label_keys);
    }
    if (part.role == Part::kCarried && part.contents.kind == Contents::kOpen &&
        !part.contents.wordy && part.meaning == Meaning::kNone) {
      AddOnce(Excerpt(part.field.name), notes_->unread);
    }
  }
  if (puzzle.contents.kind == Contents::kOpen && puzzle.contents.Solution() != nullptr) {
    AddOnce(puzzle.field.name, notes_->label_keys);
  }
  if (!input_.label_column.empty()) notes_->label_keys = {input_.label_column};
}

absl::Status JsonRecords::CheckOptions() const {
  if (unseen_.empty()) return absl::OkStatus();
  const std::string name(unseen_.back());
  const char* const option = name == input_.column         ? "--column "
                             : name == input_.label_column ? "--label-column "
                                                           : "--prediction-column ";
  return absl::InvalidArgumentError(option + name + ": the JSON has no key of that name");
}

}  // namespace ninefold
