#include "bench/document.h"

#include <algorithm>
#include <string_view>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/core/html.h"

namespace ninefold::bench {
namespace {

using Row = std::vector<std::string>;

// A name must not break a table's line or drive a terminal.
std::string OneLine(std::string text) {
  std::replace_if(text.begin(), text.end(), absl::ascii_iscntrl, ' ');
  return text;
}

std::size_t CountCharacters(std::string_view utf8) {
  return std::count_if(utf8.begin(), utf8.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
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
  std::vector<Row> rows = table.rows;
  rows.insert(rows.begin(), table.header);
  std::vector<std::size_t> widths(table.header.size());
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], CountCharacters(row[i]));
    }
  }
  std::string text;
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - CountCharacters(row[i]), ' ');
      const std::string cell = OneLine(row[i]);
      absl::StrAppend(&text, i < table.text_columns ? cell + padding : padding + cell, "  ");
    }
    absl::StripTrailingAsciiWhitespace(&text);
    text += '\n';
  }
  return text;
}

std::string EscapeMarkdown(const std::string& text) {
  std::string escaped;
  for (const char c : OneLine(text)) {
    if (std::string_view("\\`*_[]<>|&~$#").find(c) != std::string_view::npos) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

std::string MarkdownRow(const Row& row) {
  std::string text = "|";
  for (const std::string& cell : row) absl::StrAppend(&text, " ", EscapeMarkdown(cell), " |");
  return text + '\n';
}

std::string MarkdownTable(const Table& table) {
  std::string text = MarkdownRow(table.header) + '|';
  for (std::size_t i = 0; i < table.header.size(); ++i) {
    text += i < table.text_columns ? "---|" : "--:|";
  }
  text += '\n';
  for (const Row& row : table.rows) text += MarkdownRow(row);
  return text;
}

std::string HtmlRow(const Row& row, const char* tag, std::size_t text_columns) {
  std::string html = "<tr>";
  for (std::size_t i = 0; i < row.size(); ++i) {
    absl::StrAppend(&html, "<", tag, i < text_columns ? " class=text>" : ">",
                    EscapeHtml(OneLine(row[i])), "</", tag, ">");
  }
  return html + "</tr>\n";
}

std::string HtmlTable(const Table& table) {
  std::string html = "<div class=scroll><table>" + HtmlRow(table.header, "th", table.text_columns);
  for (const Row& row : table.rows) html += HtmlRow(row, "td", table.text_columns);
  return html + "</table></div>\n";
}

constexpr char kPageTop[] = R"(<!doctype html>
<html lang=en>
<meta charset=utf-8>
<meta name=viewport content="width=device-width">
<title>Ninefold benchmark</title>
<style>
body { font: 15px/1.5 system-ui, sans-serif; color: #1f2933; background: #fff;
       max-width: 1000px; margin: 2em auto; padding: 0 1em }
h2 { margin-top: 1.8em; border-bottom: 1px solid #d9dee3 }
p { overflow-wrap: anywhere }
svg { display: block; max-width: 100%; height: auto; margin: 1em 0 }
.scroll { overflow-x: auto }
table { border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums }
th, td { padding: .2em .6em; text-align: right }
td { white-space: nowrap }
tr:nth-child(even) { background: #f3f5f7 }
.text { text-align: left }
</style>
<h1>Ninefold benchmark</h1>
)";

}  // namespace

std::string ToText(const Document& document) {
  std::string text;
  for (const Section& section : document) {
    absl::StrAppend(&text, text.empty() ? "" : "\n", "== ", OneLine(section.title), " ==\n");
    if (!section.table.rows.empty()) text += TextTable(section.table);
    for (const std::string& note : section.notes) absl::StrAppend(&text, Wrap(OneLine(note)), "\n");
  }
  return text;
}

std::string ToMarkdown(const Document& document) {
  std::string text;
  for (const Section& section : document) {
    absl::StrAppend(&text, text.empty() ? "" : "\n", "### ", EscapeMarkdown(section.title), "\n");
    if (!section.table.rows.empty()) absl::StrAppend(&text, "\n", MarkdownTable(section.table));
    for (const std::string& note : section.notes) {
      absl::StrAppend(&text, "\n", EscapeMarkdown(note), "\n");
    }
  }
  return text;
}

std::string ToHtml(const Document& document) {
  std::string html = kPageTop;
  for (const Section& section : document) {
    absl::StrAppend(&html, "<h2>", EscapeHtml(section.title), "</h2>\n");
    for (const Plot& plot : section.plots) html += ToSvg(plot);
    if (!section.table.rows.empty()) html += HtmlTable(section.table);
    for (const std::string& note : section.notes) {
      absl::StrAppend(&html, "<p>", EscapeHtml(note), "</p>\n");
    }
  }
  return html + "</html>\n";
}

}  // namespace ninefold::bench
