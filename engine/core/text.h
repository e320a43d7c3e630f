// Small operations on text that the readers share.
#ifndef NINEFOLD_ENGINE_CORE_TEXT_H_
#define NINEFOLD_ENGINE_CORE_TEXT_H_

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"

namespace ninefold {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
inline constexpr char kCtrlZ = '\x1A';
inline constexpr std::size_t kNowhere = std::string_view::npos;

// Debian builds Abseil with a string_view of its own.
inline absl::string_view ToAbsl(std::string_view text) { return {text.data(), text.size()}; }

// A loop, since the sets are too short to repay a call to memchr.
constexpr bool OneOf(char c, std::string_view set) {
  for (const char member : set) {
    if (member == c) return true;
  }
  return false;
}

constexpr bool IsSpace(char c) {
  return c == ' ' || c == '\t' || c == '\r' || c == '\n' || c == kCtrlZ;
}

constexpr std::string_view Trim(std::string_view text) {
  while (!text.empty() && IsSpace(text.front())) text.remove_prefix(1);
  while (!text.empty() && IsSpace(text.back())) text.remove_suffix(1);
  return text;
}

constexpr std::string_view WithoutMark(std::string_view text) {
  return text.starts_with(kByteOrderMark) ? text.substr(kByteOrderMark.size()) : text;
}

// Removes the first line from `text`, and returns it without its line feed.
constexpr std::string_view TakeLine(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(line.size() < text.size() ? line.size() + 1 : line.size());
  return line;
}

// The same for the first character of UTF-8.
constexpr std::string_view TakeCharacter(std::string_view& text) {
  std::size_t length = 1;
  while (length < text.size() && (text[length] & 0xC0) == 0x80) ++length;
  const std::string_view character = text.substr(0, length);
  text.remove_prefix(length);
  return character;
}

// Up to and including the last line feed.
std::string_view WholeLines(std::string_view text);

// As std::count, at several times the speed.
std::size_t CountOf(char c, std::string_view text);

// These three take a trimmed line.
bool IsComment(std::string_view line);
bool IsRule(std::string_view line);
bool IsDecorated(std::string_view line);  // "--- 12 ---"

// Whether a line that starts like a comment starts with an id, such as "#2".
constexpr bool StartsWithId(std::string_view line) {
  return line.size() > 1 && line[0] == '#' && line[1] >= '0' && line[1] <= '9';
}

bool EqualsIgnoringCase(std::string_view a, std::string_view b);

// For a message: quoted, shortened, and with nothing in it that a terminal would act on.
std::string Excerpt(std::string_view text);

// Fails if the text has a zero byte, with which a file that was cut short is often padded.
absl::Status CheckIsText(std::string_view text, const std::string& file, std::uint64_t first_line);

std::string MessageOf(const absl::Status& status);

// `status` with "FILE: " or "FILE:LINE: " before its message.
absl::Status InFile(const std::string& file, const absl::Status& status);
absl::Status AtLine(const std::string& file, std::uint64_t line, const absl::Status& status);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CORE_TEXT_H_
