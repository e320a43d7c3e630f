// A Document as HTML, for a wide screen or a phone, light or dark.
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/report/document.h"
#include "engine/report/escape.h"

namespace ninefold::report {
namespace {

constexpr char kPageHead[] = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
:root { color-scheme: light dark; -webkit-text-size-adjust: 100% }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 70rem; margin: 1.5rem auto; padding: 0 .6rem }
h2 { margin-top: 1.8em; border-bottom: 1px solid #8885 }
h2, p, summary, figcaption { overflow-wrap: anywhere }
summary { cursor: pointer; font-weight: 600; margin-top: .5rem }
.answer { border-left: .3rem solid #3b78c3; font-size: 1.1rem; margin: .5rem 0; padding-left: .7rem }
.good { border-color: #2e9e5b }
.bad { border-color: #d1493f }
figure { margin: 1em 0 }
figcaption { font-weight: 600; margin-bottom: .5em }
.panels { display: grid; gap: .6rem; grid-template-columns: repeat(auto-fill, minmax(min(100%, 340px), 1fr)) }
svg { max-width: 460px; width: 100% }
.scroll, pre { overflow-x: auto }
table { border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums }
th, td { padding: .2em .6em; text-align: left; vertical-align: top }
th { vertical-align: bottom }
td { white-space: nowrap }
tr:nth-child(even) { background: #8881 }
.number { text-align: right }
.prose { min-width: 7em; overflow-wrap: anywhere; white-space: normal }
td.grid { font: 11px/1.5 monospace; min-width: 27ch; user-select: all; white-space: normal; word-break: break-all }
.faint { opacity: .6 }
.histogram, .histogram td:last-child { width: 100% }
.bar { background: #3b78c3; height: 1rem; margin-top: .15rem; print-color-adjust: exact }
</style>
)";

std::string HtmlCell(const char* tag, const Column& column, const std::string& text) {
  constexpr const char* kClasses[] = {"number", "name", "prose", "grid"};
  return absl::StrFormat(R"(<%1$s class="%2$s">%3$s</%1$s>)", tag,
                         kClasses[static_cast<int>(column.kind)], EscapeMarkup(text));
}

std::string HtmlTable(const Table& table) {
  const bool histogram = !table.bars.empty();
  std::string html = absl::StrCat(R"(<div class="scroll"><table)",
                                  histogram ? R"( class="histogram")" : "", "><tr>");
  for (const Column& column : table.columns) html += HtmlCell("th", column, column.head);
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    html += table.faint.contains(row) ? "\n<tr class=\"faint\">" : "\n<tr>";
    for (std::size_t i = 0; i < table.rows[row].size(); ++i) {
      html += HtmlCell("td", table.columns[i], table.rows[row][i]);
    }
    if (!histogram) continue;
    absl::StrAppendFormat(&html, R"(<td><div class="bar" style="width: %.1f%%"></div></td>)",
                          100 * table.bars[row]);
  }
  return html + "\n</table></div>\n";
}

// Each panel is a picture of its own, so that they stack on a narrow screen and do not shrink.
std::string HtmlFigure(const Figure& figure) {
  if (figure.panels.empty()) return "";
  std::string html = absl::StrCat("<figure><figcaption>", EscapeMarkup(figure.caption),
                                  "</figcaption><div class=\"panels\">\n");
  for (const Figure::Panel& panel : figure.panels) html += ToSvg(panel);
  return html + "</div></figure>\n";
}

std::string HtmlSection(const Section& section) {
  constexpr const char* kTones[] = {"", " good", " bad"};
  std::string html;
  for (const std::string& answer : section.answers) {
    absl::StrAppendFormat(&html, "<p class=\"answer%s\">%s</p>\n",
                          kTones[static_cast<int>(section.tone)], EscapeMarkup(answer));
  }
  for (const Figure& figure : section.figures) html += HtmlFigure(figure);
  if (!section.table.rows.empty()) html += HtmlTable(section.table);
  for (const std::string& note : section.notes) {
    absl::StrAppend(&html, "<p>", EscapeMarkup(note), "</p>\n");
  }
  if (!section.listing.empty()) {
    absl::StrAppend(&html, "<pre>", EscapeMarkup(section.listing), "</pre>\n");
  }
  const std::string title = EscapeMarkup(section.title);
  if (section.folded) {
    return absl::StrCat("<details><summary>", title, "</summary>\n", html, "</details>\n");
  }
  return title.empty() ? html : absl::StrCat("<h2>", title, "</h2>\n", html);
}

}  // namespace

std::string ToHtml(const Document& document) {
  std::string html = absl::StrFormat("%1$s<title>%2$s</title>\n<h1>%2$s</h1>\n", kPageHead,
                                     EscapeMarkup(document.title));
  for (const Section& section : document.sections) html += HtmlSection(section);
  return html + "</html>\n";
}

}  // namespace ninefold::report
