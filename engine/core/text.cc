#include "engine/core/text.h"

#include <algorithm>
#include <cstring>

#include "absl/strings/escaping.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/core/cell_text.h"

namespace ninefold {

std::string_view WholeLines(std::string_view text) { return text.substr(0, text.rfind('\n') + 1); }

std::size_t CountOf(char c, std::string_view text) {
  return AtWidest([=]<class Width>(Width) {
    using Bytes = typename Width::Bytes;
    constexpr std::size_t kStep = 4 * sizeof(Bytes);
    constexpr std::size_t kStepsBeforeOverflow = 63;
    std::size_t count = 0;
    std::string_view rest = text;
    while (rest.size() >= kStep) {
      const std::size_t length = std::min(rest.size() / kStep, kStepsBeforeOverflow) * kStep;
      Bytes sums = {};
      for (const char* at = rest.data(); at != rest.data() + length; at += kStep) {
#pragma GCC unroll 4
        for (std::size_t i = 0; i < kStep; i += sizeof(Bytes)) {
          Bytes chars;
          std::memcpy(&chars, at + i, sizeof chars);
          sums -= reinterpret_cast<Bytes>(chars == static_cast<std::uint8_t>(c));
        }
      }
      for (std::size_t lane = 0; lane < sizeof(Bytes); ++lane) count += sums[lane];
      rest.remove_prefix(length);
    }
    return count + std::count(rest.begin(), rest.end(), c);
  });
}

bool IsComment(std::string_view line) {
  if (!line.starts_with('#')) return line.starts_with("//");
  // A row may start with a spreadsheet's error value, and a header with a column named "#".
  line = line.substr(0, sizeof "#DIV/0!");
  const std::string_view field = line.substr(0, line.find_first_of(",;\t"));
  if (field.size() == line.size()) return true;
  const auto errors = {"#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"};
  return std::find(errors.begin(), errors.end(), field) == errors.end() &&
         (field != "#" || line[1] == '\t');
}

bool IsRule(std::string_view line) {
  // The last are the bytes of Unicode's box-drawing characters.
  return std::all_of(line.begin(), line.end(), [](char c) {
    return OneOf(c, "-=+|!*_~`:.,;'\" \t") || c == '\xE2' || (c & 0xC0) == 0x80;
  });
}

bool IsDecorated(std::string_view line) {
  const std::string_view start = line.substr(0, 3);
  return line.size() > 6 && OneOf(line[0], "-_*=") && CountOf(line[0], start) == 3 &&
         line.ends_with(start);
}

bool EqualsIgnoringCase(std::string_view a, std::string_view b) {
  return absl::EqualsIgnoreCase(ToAbsl(a), ToAbsl(b));
}

std::string Excerpt(std::string_view text) {
  constexpr std::size_t kLongest = 24;
  return absl::StrCat("'", absl::CHexEscape(ToAbsl(text.substr(0, kLongest))),
                      text.size() > kLongest ? "...'" : "'");
}

absl::Status CheckIsText(std::string_view text, const std::string& file, std::uint64_t first_line) {
  const std::size_t zero = text.find('\0');
  if (zero == kNowhere) return absl::OkStatus();
  return AtLine(file, first_line + CountOf('\n', text.substr(0, zero)),
                absl::DataLossError("cut short or corrupt: the text has zero bytes in it"));
}

std::string MessageOf(const absl::Status& status) {
  return {status.message().data(), status.message().size()};
}

absl::Status InFile(const std::string& file, const absl::Status& status) {
  if (status.ok()) return status;
  return {status.code(), absl::StrCat(file, ": ", status.message())};
}

absl::Status AtLine(const std::string& file, std::uint64_t line, const absl::Status& status) {
  return InFile(absl::StrCat(file, ":", line), status);
}

}  // namespace ninefold
