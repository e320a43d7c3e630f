#include "engine/io/text/scan.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>

#include "engine/core/cell_text.h"
#include "engine/core/text.h"

namespace ninefold {
namespace {

// The length of the first line, or of the lines over which a list of cells in brackets is wrapped.
// kNowhere if such a list goes on to the end of the text.
std::size_t LogicalLine(std::string_view text) {
  constexpr std::size_t kLongest = 8 << 10;
  const std::size_t physical = std::min(text.find('\n'), text.size());
  const auto in_list = [](char c) { return IsCell(c) || IsSpace(c) || OneOf(c, ",'\"nulNoea"); };
  std::size_t at = physical;
  while (at > 0 && in_list(text[at - 1])) --at;
  if (at == 0 || !OneOf(text[at - 1], "[({") || IsComment(Trim(text.substr(0, at))))
    return physical;
  for (int word = 0; at < std::min(text.size(), kLongest) && word <= 9; ++at) {
    if (OneOf(text[at], "])}")) return std::min(text.find('\n', at), text.size());
    if (!in_list(text[at])) return physical;
    word = IsCell(text[at]) ? word + 1 : 0;
  }
  return at == text.size() ? kNowhere : physical;
}

}  // namespace

std::optional<std::string_view> Scan::TakeLogicalLine(Cursor& cursor, bool& reached_end) {
  std::size_t length = cursor.rest.empty() ? kNowhere : LogicalLine(cursor.rest);
  reached_end |= length == kNowhere;
  if (cursor.rest.empty()) return std::nullopt;
  if (length == kNowhere) length = cursor.rest.find('\n');
  const std::string_view text = cursor.rest.substr(0, length);
  cursor.rest.remove_prefix(std::min(text.size() + 1, cursor.rest.size()));
  cursor.line += 1 + CountOf('\n', text);
  return text;
}

}  // namespace ninefold
