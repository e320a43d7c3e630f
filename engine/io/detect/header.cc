#include "engine/io/detect/header.h"

#include <algorithm>
#include <string>

#include "absl/strings/ascii.h"
#include "engine/core/text.h"
#include "engine/io/roles/names.h"
#include "engine/io/text/resemblance.h"

namespace ninefold {
namespace {

// Whether the fields are 0, 1, 2, … as in a data frame without names.
bool NumbersItsFields(const TextFields& fields) {
  const std::size_t first = fields[0].text.empty() ? 1 : 0;
  for (std::size_t i = first; i < fields.size(); ++i) {
    if (fields[i].text != std::to_string(i - first) && fields[i].text != std::to_string(i + 1)) {
      return false;
    }
  }
  return fields.size() > 1;
}

constexpr int kNamedScore = 4;

// How much a row of the preamble looks like the header. 0 is a title.
int HeaderScore(const Sample& sample, const SampleRow& row, const Input& input) {
  const TextFields& fields = row.fields;
  const std::size_t width = FilledWidth(fields);
  if (width == 0) return 0;
  const bool fits = width == sample.width || std::ranges::any_of(sample.rows, [&](auto& data) {
                      return FilledWidth(data.fields) == width || data.fields.size() == width;
                    });
  if (NumbersItsFields(fields)) return fits ? 3 : 0;
  const auto any_name = [&](auto test) {
    return std::ranges::any_of(fields, test,
                               [](const TextField& field) { return BareName(field.text); });
  };
  const bool asked = any_name([&](std::string_view name) {
    return !name.empty() && (EqualsIgnoringCase(name, input.column) ||
                             EqualsIgnoringCase(name, input.label_column) ||
                             std::ranges::count(input.replies, name) > 0);
  });
  const bool numeric = any_name(IsNumber);
  const bool plain = !any_name([](std::string_view name) { return OneOf(' ', name); });
  const bool named = std::ranges::any_of(sample.columns, [&](Column column) {
    if (column.first >= static_cast<int>(width)) return false;
    const std::string_view name = BareName(fields[column.first].text);
    return IsPuzzleName(name) || IsLabelName(name);
  });
  const bool columns = OneOf(sample.separator, ",;\t|");
  if (const std::string_view text = Trim(row.text); IsComment(text)) {
    const bool attached = text.size() > 1 && absl::ascii_isalpha(text[1]) && plain;
    const bool exact = any_name([](auto name) { return EqualsIgnoringCase(name, "puzzle"); });
    if (!fits || width == 1 || !(attached || asked || (exact && columns))) return 0;
  }
  const bool possible =
      columns ? (named && (fits || width > 1)) || (!numeric && width > 1 && (fits || plain))
              : fits && !numeric &&
                    (named || (sample.columns[0].fields > 1 &&
                               width >= static_cast<std::size_t>(sample.columns[0].fields)));
  if (!asked && !possible) return 0;
  return 1 + (asked || named ? kNamedScore : 0) + (fits ? 2 : 0) + (plain ? 1 : 0);
}

// With no rows to go by: a list of names, and under a title one of them must be a puzzle's.
bool LooksLikeHeader(std::string_view line, bool titled) {
  const std::size_t at = line.find_first_of(",;\t|");
  const TextFields fields = SplitRow(line, at != kNowhere ? line[at] : ' ');
  const auto any = [&](auto test) { return std::ranges::any_of(fields, test, &TextField::text); };
  if (at == kNowhere) return any(IsPuzzleName) && (fields.size() == 1 || any(IsLabelName));
  const auto odd = [](std::string_view name) {
    constexpr std::size_t kLongestName = 64;
    return IsNumber(name) || name.size() > kLongestName ||
           std::ranges::any_of(name, [](char c) { return (c & 0xE0) == 0 || OneOf(c, "{}="); });
  };
  if (any(odd)) return false;
  return any(IsPuzzleName) || (!titled && FilledWidth(fields) > 1 && !OneOf(' ', line));
}

}  // namespace

const SampleRow* FindHeader(const Sample& sample, const Input& input) {
  const SampleRow* header = nullptr;
  int best = 1;
  const auto last = std::find_if(sample.preamble.rbegin(), sample.preamble.rend(),
                                 [](const SampleRow& row) { return !IsComment(Trim(row.text)); });
  for (const SampleRow& row : sample.preamble) {
    // Rows after a header are data, which takes more than a likely look if they have no puzzle.
    const bool is_last = last == sample.preamble.rend() || &row >= &*last;
    const int score = HeaderScore(sample, row, input);
    if (!is_last && (score <= kNamedScore || sample.separator == '\0')) continue;
    if (score < best || (header != nullptr && IsComment(Trim(row.text)))) continue;
    header = &row;
    best = score;
  }
  return header;
}

std::string_view BareName(std::string_view name) {
  name = Trim(name);
  return name.size() > 1 && name[0] == '#' ? Trim(name.substr(1)) : name;
}

bool IsHeaderAlone(std::string_view text) {
  bool header = false;
  bool titled = false;
  while (!text.empty()) {
    const std::string_view line = Trim(TakeLine(text));
    if (IsComment(line) && ResemblesPuzzleRow(line)) return false;
    if (IsComment(line) || IsRule(line)) continue;
    if (header) return false;
    header = LooksLikeHeader(line, titled);
    titled = true;
  }
  return header;
}

}  // namespace ninefold
