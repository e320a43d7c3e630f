#include "engine/report/escape.h"

#include <algorithm>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "nlohmann/json.hpp"

namespace ninefold::report {
namespace {

bool StartsCharacter(char byte) { return (byte & 0xC0) != 0x80; }

}  // namespace

std::string Printable(std::string_view text) {
  using Json = nlohmann::json;
  std::string valid = Json::parse(Json(text).dump(-1, ' ', false, Json::error_handler_t::replace));
  std::replace_if(
      valid.begin(), valid.end(), [](char c) { return absl::ascii_iscntrl(c) && c != '\n'; }, ' ');
  return absl::StrReplaceAll(valid, {{"\uFFFE", "\uFFFD"}, {"\uFFFF", "\uFFFD"}});
}

std::string OneLine(std::string_view text) {
  return absl::StrReplaceAll(Printable(text), {{"\n", " "}});
}

std::string EscapeMarkup(std::string_view text) {
  return absl::StrReplaceAll(
      Printable(text),
      {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&#39;"}});
}

std::string EscapeMarkdown(std::string_view text) {
  std::string escaped;
  for (const char c : OneLine(text)) {
    if (std::string_view("\\`*_[]<>|&~$#").find(c) != std::string_view::npos) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

std::string EscapeCsv(std::string_view text) {
  std::string field = OneLine(text);
  if (field.find_first_of("=+-@") == field.find_first_not_of(' ') &&
      field.find_first_not_of(' ') != std::string::npos) {
    field.insert(0, 1, '\'');
  }
  if (field.find_first_of(",\"") == std::string::npos) return field;
  return absl::StrCat("\"", absl::StrReplaceAll(field, {{"\"", "\"\""}}), "\"");
}

std::string UniqueName(std::string_view name, std::set<std::string>& taken) {
  std::string unique = OneLine(name);
  for (int number = 2; !taken.insert(unique).second; ++number) {
    unique = absl::StrCat(OneLine(name), "#", number);
  }
  return unique;
}

std::size_t CountCharacters(std::string_view utf8) {
  return std::count_if(utf8.begin(), utf8.end(), StartsCharacter);
}

std::string Abridged(std::string_view utf8, std::size_t most) {
  std::vector<std::size_t> starts;
  for (std::size_t at = 0; at < utf8.size(); ++at) {
    if (StartsCharacter(utf8[at])) starts.push_back(at);
  }
  std::string text(utf8);
  if (starts.size() <= most) return text;
  const std::size_t cut = starts[most / 2];
  return text.replace(cut, starts[starts.size() - (most - 1) / 2] - cut, "…");
}

}  // namespace ninefold::report
