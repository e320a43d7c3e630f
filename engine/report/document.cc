// The forms that are plain text. page.cc has the HTML.
#include "engine/report/document.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "engine/report/escape.h"

namespace ninefold::report {
namespace {

bool HoldsNumbers(const Column& column) { return column.kind == Column::Kind::kNumber; }

// The heads and then the rows, with `escape` applied to all but the numbers.
std::vector<Row> EscapedRows(const Table& table, std::string (*escape)(std::string_view)) {
  std::vector<Row> rows(1);
  for (const Column& column : table.columns) rows[0].push_back(escape(column.head));
  for (Row row : table.rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (!HoldsNumbers(table.columns[i])) row[i] = escape(row[i]);
    }
    rows.push_back(std::move(row));
  }
  return rows;
}

std::string Wrap(const std::string& text) {
  constexpr std::size_t kWidth = 100;
  std::string wrapped;
  std::size_t line = 0;
  for (const absl::string_view word : absl::StrSplit(text, ' ')) {
    if (line > 0) {
      const bool fits = line + word.size() <= kWidth;
      wrapped += fits ? ' ' : '\n';
      if (!fits) line = 0;
    }
    absl::StrAppend(&wrapped, word);
    line += word.size() + 1;
  }
  return wrapped;
}

std::string TextTable(const Table& table) {
  const std::vector<Row> rows = EscapedRows(table, OneLine);
  std::vector<std::size_t> widths(table.columns.size());
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], CountCharacters(row[i]));
    }
  }
  std::string text;
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - CountCharacters(row[i]), ' ');
      absl::StrAppend(&text, HoldsNumbers(table.columns[i]) ? padding + row[i] : row[i] + padding,
                      "  ");
    }
    absl::StripTrailingAsciiWhitespace(&text);
    text += '\n';
  }
  return text;
}

std::string MarkdownTable(const Table& table) {
  std::string rule = "|";
  for (const Column& column : table.columns) rule += HoldsNumbers(column) ? "--:|" : "---|";
  std::string text;
  for (const Row& row : EscapedRows(table, EscapeMarkdown)) {
    const bool is_head = text.empty();
    absl::StrAppend(&text, "| ", absl::StrJoin(row, " | "), " |\n", is_head ? rule + '\n' : "");
  }
  return text;
}

}  // namespace

std::string Indented(const std::string& text) {
  std::string indented;
  for (const absl::string_view line : absl::StrSplit(Printable(text), '\n')) {
    absl::StrAppend(&indented, line.empty() ? "" : "    ", line, "\n");
  }
  return indented;
}

std::string ToText(const Document& document) {
  std::string text;
  for (const Section& section : document.sections) {
    absl::StrAppend(&text, text.empty() ? "" : "\n", "== ", OneLine(section.title), " ==\n");
    for (const std::string& answer : section.answers) absl::StrAppend(&text, OneLine(answer), "\n");
    if (!section.table.rows.empty()) text += TextTable(section.table);
    for (const std::string& note : section.notes) absl::StrAppend(&text, Wrap(OneLine(note)), "\n");
    if (!section.listing.empty()) text += Indented(section.listing);
  }
  return text;
}

std::string ToMarkdown(const Document& document) {
  std::string text;
  const auto add = [&](const std::vector<std::string>& paragraphs) {
    for (const std::string& each : paragraphs) {
      absl::StrAppend(&text, "\n", EscapeMarkdown(each), "\n");
    }
  };
  for (const Section& section : document.sections) {
    absl::StrAppend(&text, text.empty() ? "" : "\n", "### ", EscapeMarkdown(section.title), "\n");
    add(section.answers);
    if (!section.table.rows.empty()) absl::StrAppend(&text, "\n", MarkdownTable(section.table));
    add(section.notes);
    if (!section.listing.empty()) absl::StrAppend(&text, "\n", Indented(section.listing));
  }
  return text;
}

std::string ToCsv(const Table& table) {
  std::string text;
  for (const Row& row : EscapedRows(table, EscapeCsv)) {
    absl::StrAppend(&text, absl::StrJoin(row, ","), "\n");
  }
  return text;
}

}  // namespace ninefold::report
