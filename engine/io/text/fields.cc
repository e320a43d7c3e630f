#include "engine/io/text/fields.h"

#include <algorithm>
#include <array>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/core/cell_text.h"
#include "engine/core/numbers.h"
#include "engine/core/text.h"
#include "engine/io/input_limits.h"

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

}  // namespace

std::string TextField::Value() const {
  return quoted ? absl::StrReplaceAll(ToAbsl(text), {{"\"\"", "\""}}) : std::string(text);
}

bool SplitRow(std::string_view row, char separator, TextFields& fields) {
  fields.clear();
  for (std::size_t at = 0, end = 0; at <= row.size(); at = end + 1) {
    if (fields.size() == kMostFields) {
      return std::ranges::all_of(row.substr(at),
                                 [&](char c) { return c == separator || IsSpace(c); });
    }
    const std::size_t start = SkipPadding(row, at, separator);
    if (start == row.size() && separator == ' ') break;
    const bool opens = start < row.size() && row[start] == '"';
    const std::size_t close = opens ? PartnerQuote(row, start) : kNowhere;
    end = QuotedEnd(row, close, separator);
    if (end != kNowhere) {
      const std::string_view text = row.substr(start + 1, close - start - 1);
      fields.push_back({text, text, row.substr(start, close + 1 - start), true});
      continue;
    }
    end = PlainEnd(row, start, separator);
    std::string_view padded = row.substr(at, end - at);
    if (padded.ends_with('\r')) padded.remove_suffix(1);
    fields.push_back({Trim(padded), padded, padded});
  }
  return true;
}

TextFields SplitRow(std::string_view row, char separator) {
  TextFields fields;
  SplitRow(row, separator, fields);
  return fields;
}

std::optional<std::size_t> RowLength(std::string_view text, char separator, bool last) {
  const auto line_at = [text](std::size_t at) { return text.substr(0, text.find('\n', at)); };
  std::string_view row = line_at(0);
  const bool may_go_on = separator != '\0' && separator != ' ' && row.find('"') != kNowhere;
  if (!may_go_on || Trim(row).starts_with("# ") || Trim(row).starts_with("// ")) return row.size();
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

std::size_t FilledWidth(const TextFields& fields) {
  std::size_t width = fields.size();
  while (width > 0 && fields[width - 1].text.empty()) --width;
  return width;
}

std::string_view TextOf(const TextFields& fields, Column column) {
  if (std::ssize(fields) <= column.first) return {};
  const TextField& field = fields[column.first];
  if (column.fields > 1) {
    return {field.text.begin(), fields[std::min<int>(column.end(), fields.size()) - 1].text.end()};
  }
  // Spaces at the edge of a drawn grid may be its blanks.
  return field.quoted && (field.text.size() > kCells || OneOf('\n', field.text)) ? field.text
                                                                                 : Trim(field.text);
}

Finds ReadColumn(const TextFields& fields, Column column, GridFinder& finder) {
  const std::string_view text = TextOf(fields, column);
  if (column.fields == 1 || text.empty()) return finder.FindGrids(text);
  const auto present = absl::MakeConstSpan(fields).subspan(column.first, column.fields);
  if (std::ranges::all_of(present, &std::string_view::empty, &TextField::text)) return {};
  const Notation& notation = finder.notation();
  const auto broken = [&](std::string fault) {
    return finder.Hold(notation.IsClassic()
                           ? Find::Broken(std::move(fault), text)
                           : Find::Broken(notation.geometry, std::move(fault), text, true));
  };
  std::vector<Cell> cells(present.size());
  for (std::size_t i = 0; i < present.size(); ++i) {
    const std::optional<Cell> cell = CellOfField(present[i].text, notation);
    if (!cell) {
      return broken(absl::StrCat("field ", column.first + i + 1, " holds ",
                                 Excerpt(present[i].text), ", not one cell"));
    }
    cells[i] = *cell;
  }
  if (std::ssize(present) == column.fields) return finder.Hold(Find::Of(cells, notation.geometry));
  return broken(absl::StrCat(Counted(present.size(), "one-cell field"), ", not ", column.fields));
}

}  // namespace ninefold
