#include "engine/io/text/fields.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/io/input_limits.h"
#include "engine/io/text/cells.h"
#include "engine/io/text/resemblance.h"
#include "engine/io/text/text.h"

namespace ninefold {
namespace {

std::size_t SkipPadding(std::string_view text, std::size_t at, char separator) {
  const auto pads = [separator](char c) {
    return c != '\n' && IsSpace(c) && (c != separator || c == ' ');
  };
  while (at < text.size() && pads(text[at])) ++at;
  return at;
}

// Where the field that starts at `at` ends, if it is not quoted.
std::size_t PlainEnd(std::string_view row, std::size_t at, char separator) {
  if (separator == '\0') return row.size();
  const std::size_t end = std::min(row.find(separator, at), row.size());
  return separator == ' ' ? std::min(row.substr(0, end).find('\t', at), end) : end;
}

// The quote that pairs with the one at `open`.
std::size_t PartnerQuote(std::string_view text, std::size_t open) {
  std::size_t at = text.find('"', open + 1);
  while (at != kNowhere && at + 1 < text.size() && text[at + 1] == '"') at = text.find('"', at + 2);
  return at;
}

// Where the field ends if the quote at `close` closes it.
std::size_t QuotedEnd(std::string_view text, std::size_t close, char separator) {
  if (close == kNowhere) return kNowhere;
  const std::size_t end = SkipPadding(text, close + 1, separator);
  if (end == text.size() || text[end] == separator || text[end] == '\n') return end;
  return separator == ' ' && end > close + 1 ? close + 1 : kNowhere;
}

std::optional<std::string_view> ReadField(std::string_view text, char blank, Grid& grid) {
  // Spreadsheets keep digits as text by writing '0043 or ="0043".
  while (!text.empty() && (text[0] == '\'' || text[0] == '=' || text[0] == '"')) {
    text.remove_prefix(1);
  }
  if (text.size() < kCells) return std::nullopt;
  if (text.size() > kCells && !OneOf(text[kCells], ",;\t|: #/'\"")) return std::nullopt;
  if (!ReadCells(text.data(), blank, grid)) return std::nullopt;
  return text.substr(0, kCells);
}

bool IsCellField(const Field& field) { return field.text.empty() || CellOf(field.text) != '\0'; }

}  // namespace

std::string Field::Value() const {
  return quoted ? absl::StrReplaceAll(ToAbsl(text), {{"\"\"", "\""}}) : std::string(text);
}

void SplitRow(std::string_view row, char separator, Fields& fields, std::size_t most) {
  fields.clear();
  for (std::size_t at = 0; at <= row.size() && fields.size() < most;) {
    at = SkipPadding(row, at, separator);
    if (at == row.size() && separator == ' ') break;
    const std::size_t close = at < row.size() && row[at] == '"' ? PartnerQuote(row, at) : kNowhere;
    std::size_t end = QuotedEnd(row, close, separator);
    if (end != kNowhere) {
      fields.push_back({row.substr(at + 1, close - at - 1), true});
    } else {
      end = PlainEnd(row, at, separator);
      fields.push_back({Trim(row.substr(at, end - at))});
    }
    at = end + 1;
  }
}

Fields SplitRow(std::string_view row, char separator) {
  Fields fields;
  SplitRow(row, separator, fields);
  return fields;
}

std::optional<std::size_t> RowLength(std::string_view text, char separator, bool last) {
  const auto line_at = [text](std::size_t at) { return text.substr(0, text.find('\n', at)); };
  std::string_view row = line_at(0);
  const bool may_go_on = separator != '\0' && separator != ' ' && row.find('"') != kNowhere;
  if (!may_go_on || IsComment(Trim(row))) return row.size();
  text = text.substr(0, kLongestLine + 1);
  for (std::size_t at = 0; at < std::min(row.size(), text.size());) {
    at = SkipPadding(row, at, separator);
    std::size_t end = kNowhere;
    if (at < row.size() && row[at] == '"') {
      const std::size_t close = PartnerQuote(text, at);
      if (close == kNowhere && !last && text.size() <= kLongestLine) return std::nullopt;
      end = QuotedEnd(text, close, separator);
    }
    if (end == kNowhere) end = PlainEnd(row, at, separator);
    if (end > row.size()) row = line_at(end);
    at = end + 1;
  }
  return row.size();
}

char CellOf(std::string_view field) {
  if (field.size() == 1) return IsCell(field[0]) ? field[0] : '\0';
  if (field.size() < 3 || field[1] != '.' || field[2] != '0' || !IsDigit(field[0])) return '\0';
  const std::string_view rest =
      field.substr(std::min(field.find_first_not_of('0', 2), field.size()));
  return rest.empty() || EqualsIgnoringCase(rest, "e+00") ? field[0] : '\0';
}

std::size_t FilledWidth(const Fields& fields) {
  std::size_t width = fields.size();
  while (width > 0 && fields[width - 1].text.empty()) --width;
  return width;
}

std::optional<std::string_view> ReadColumn(const Fields& fields, Column column, char blank,
                                           Grid& grid) {
  if (std::ssize(fields) < column.first + column.fields) return std::nullopt;
  const Field* const first = &fields[column.first];
  if (column.fields == 1) return ReadField(Trim(first->text), blank, grid);

  bool filled = false;
  for (int cell = 0; cell < kCells; ++cell) {
    if (!IsCellField(first[cell])) return std::nullopt;
    filled |= !first[cell].text.empty();
    grid[cell] = first[cell].text.empty() ? 0 : CellValue(first[cell].text[0]);
  }
  if (!filled) return std::nullopt;
  return std::string_view(first->text.begin(), first[kCells - 1].text.end());
}

std::string ExplainColumn(const Fields& fields, Column column) {
  const auto present = std::ssize(fields) - column.first;
  if (column.fields == 1) {
    if (present < 1 || fields[column.first].text.empty()) {
      return absl::StrCat("no puzzle in field ", column.first + 1);
    }
    return ExplainText(fields[column.first].text);
  }
  for (int i = column.first; i < std::ssize(fields) && column.Covers(i); ++i) {
    if (!IsCellField(fields[i])) {
      return absl::StrCat("field ", i + 1, " holds ", Excerpt(fields[i].text), ", not one cell");
    }
  }
  if (present >= kCells) return "the puzzle's fields are empty";
  return absl::StrCat(std::max<std::ptrdiff_t>(present, 0), " one-cell fields, not 81");
}

}  // namespace ninefold
