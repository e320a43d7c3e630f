#include "engine/io/write/field_picker.h"

#include <algorithm>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/io/text/text.h"

namespace ninefold {

absl::Status FieldPicker::Start(const Chunk& chunk) {
  chunk_ = &chunk;
  if (chunk.shared_layout() == layout_) return absl::OkStatus();
  const std::vector<std::string>& names = chunk.layout().names;
  auto named = std::ranges::find(names, field_);
  if (named == names.end()) {
    named =
        std::ranges::find_if(names, [&](auto& name) { return EqualsIgnoringCase(name, field_); });
  }
  int number = static_cast<int>(named - names.begin()) + 1;
  if (named == names.end() && !absl::SimpleAtoi(field_, &number)) number = 0;
  bool found = number >= 1 && number <= std::ssize(names);
  column_ = {number - 1};
  if (std::ranges::count(chunk.layout().grids, Column{number - 1, kCells}) > 0)
    column_.fields = kCells;
  found |= chunk.layout().IsJson() && std::ranges::count(chunk.layout().label_keys, field_) > 0;
  for (std::size_t i = 0; chunk.layout().IsJson() && !found && i < chunk.size(); ++i) {
    found = MemberOf(i) != nullptr;
  }
  if (found) {
    layout_ = chunk.shared_layout();
    return absl::OkStatus();
  }
  const auto quote = [](std::string* out, const std::string& name) { *out += Excerpt(name); };
  return InFile(chunk.layout().file, absl::InvalidArgumentError(
                                         absl::StrCat(flag_, " ", field_, ": no such field among ",
                                                      absl::StrJoin(names, ", ", quote))));
}

std::string_view FieldPicker::Of(std::size_t i) {
  if (chunk_->layout().IsJson()) {
    const JsonMember* const member = MemberOf(i);
    if (member == nullptr || member->raw == "null") return {};
    return member->raw[0] == '"' ? member->text : member->raw;
  }
  SplitRow(chunk_->record(i).row, chunk_->layout().separator, fields_, column_.end());
  if (std::ssize(fields_) <= column_.first) return {};
  const Field& field = fields_[column_.first];
  if (column_.fields > 1) return {field.text.begin(), fields_.back().text.end()};
  return field.quoted ? text_ = field.Value() : field.text;
}

// The object's own member goes before a nested one.
const JsonMember* FieldPicker::MemberOf(std::size_t i) {
  const std::vector<std::string>& names = chunk_->layout().names;
  const bool listed = column_.first >= 0 && column_.first < std::ssize(names);
  const std::string_view name = listed ? names[column_.first] : field_;
  for (const bool nested : {false, true}) {
    for (const JsonMember& member : members_.Of(chunk_->record(i).row, nested)) {
      if (EqualsIgnoringCase(member.name, name)) return &member;
    }
  }
  return nullptr;
}

}  // namespace ninefold
