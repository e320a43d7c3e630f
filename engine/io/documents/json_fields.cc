#include "engine/io/documents/json_fields.h"

#include <algorithm>

#include "engine/io/text/text.h"
#include "nlohmann/json.hpp"

namespace ninefold {

const std::vector<JsonMember>& JsonMembers::Of(std::string_view text, bool nested) {
  members_.clear();
  depth_ = 0;
  nested_ = nested;
  std::size_t end = 0;
  if (Trim(text).starts_with('{') && !walker_.Walk(text, *this, end).ok()) members_.clear();
  return members_;
}

void JsonMembers::Open(char /*bracket*/) { ++depth_; }

void JsonMembers::Visit(const JsonValue& value) {
  if (value.IsContainer()) --depth_;
  if (depth_ != 1 && (!nested_ || value.key.empty())) return;
  members_.push_back({value.key, value.raw, value.text, {}, {}});
  if (value.grids == nullptr) return;
  const Find& puzzle = value.grids->Puzzle();
  if (puzzle.kind != Find::kBroken) members_.back().grid = puzzle.grid;
  if (const Find* const solution = value.grids->Solution())
    members_.back().solution = solution->grid;
}

void AppendJsonString(std::string_view text, Text& out) {
  const auto plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::all_of(text.begin(), text.end(), plain)) {
    out.Push('"');
    out.Append(text);
    out.Push('"');
  } else {
    out.Append(nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
  }
}

}  // namespace ninefold
