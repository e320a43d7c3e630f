#include "engine/io/write/field_picker.h"

#include <algorithm>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/core/text.h"

namespace ninefold {

absl::Status FieldPicker::Start(const Chunk& chunk) {
  chunk_ = &chunk;
  if (chunk.shared_layout() == layout_) return absl::OkStatus();
  const Layout& layout = chunk.layout();
  const std::vector<std::string>& names = layout.names;
  auto named = std::ranges::find(names, field_);
  if (named == names.end()) {
    named =
        std::ranges::find_if(names, [&](auto& name) { return EqualsIgnoringCase(name, field_); });
  }
  int column = named != names.end() ? static_cast<int>(named - names.begin()) : -1;
  if (int number = 0; column < 0 && absl::SimpleAtoi(field_, &number)) {
    column = number - 1;
    for (const Column spread : layout.spreads) {  // without a header, 81 fields are one column
      if (layout.header.empty() && spread.end() < number) column -= spread.fields - 1;
    }
  }
  bool found = column >= 0 && column < std::ssize(names);
  name_ = found ? names[column] : field_;
  place_ = column < layout.places ? column : -1;
  for (std::size_t i = 0; !found && i < chunk.size(); ++i) found = !All(i).empty();
  if (found) {
    layout_ = chunk.shared_layout();
    return absl::OkStatus();
  }
  const auto quote = [](std::string* out, const std::string& name) { *out += Excerpt(name); };
  return InFile(layout.file, absl::InvalidArgumentError(
                                 absl::StrCat(flag_, " ", field_, ": no such field among ",
                                              absl::StrJoin(names, ", ", quote))));
}

absl::Span<const Field* const> FieldPicker::All(std::size_t i) {
  found_.clear();
  for (const bool nested : {false, true}) {
    for (const Field& field : chunk_->fields(i)) {
      const bool named =
          !field.name.empty() && field.name.size() == name_.size() &&
          (field.place >= 0 ? field.name == name_ : EqualsIgnoringCase(field.name, name_));
      if ((field.depth > 0) == nested && (named || (place_ >= 0 && field.place == place_))) {
        found_.push_back(&field);
      }
    }
    if (!found_.empty()) break;
  }
  return found_;
}

std::string_view FieldPicker::Of(std::size_t i) {
  if (All(i).empty()) return {};
  const Field& field = *found_[0];
  if (field.kind != Field::kCell || !field.reply) {
    return field.place >= 0 ? Trim(field.text) : field.text;
  }
  const Field& last =
      *std::min(&field + layout_->notation().geometry.cells() - 1, &chunk_->fields(i).back());
  return {field.text.begin(), last.text.end()};
}

}  // namespace ninefold
