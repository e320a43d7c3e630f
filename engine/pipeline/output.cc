#include "engine/pipeline/output.h"

#include <string_view>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/core/grid.h"
#include "engine/io/text/sized_line.h"
#include "engine/io/write/file_name.h"

namespace ninefold {
namespace {

// A spreadsheet saves CSV with semicolons in many countries, and a single column has no separator.
bool IsCsv(const Layout& layout) {
  return layout.kind == Layout::kRows && (layout.separator == ',' || layout.separator == ';' ||
                                          (layout.separator == '\0' && !layout.header.empty()));
}

// Whether a record is its puzzle and nothing else.
bool IsBarePuzzle(const Chunk& chunk, std::size_t i) {
  if (!chunk.labels(i).empty()) return false;
  if (!chunk.layout().HasRows() && !chunk.layout().IsJson()) return true;
  std::string cells(chunk.record(i).row);
  std::erase_if(cells, [](char c) { return std::string_view(" \t\r\n,;\"[]").find(c) < kCells; });
  if (chunk.record(i).pencil) return cells.size() == 9 * kCells;
  Find find;
  return ReadGridWord(cells, chunk.layout().notation(), find) && find.grid == chunk.puzzle(i);
}

// What the output would lose, if anything.
std::optional<std::string> LossOf(const Output& output, const Chunk& chunk) {
  const Layout& layout = chunk.layout();
  const Style& style = output.style;
  const bool has_fields = style.format == Format::kCsv || style.format == Format::kJsonl;
  if (!has_fields && !style.keeps_rows && !output.prints_puzzles) return "the puzzles";
  if (!layout.label_file.empty()) return "its pairing with " + layout.label_file;
  if (layout.partial) return "the rest of the document";
  if (!layout.HasRows() && chunk.skipped_lines() > 0) return "the titles of the grids";

  const bool filters = style.keeps_rows && style.format == Format::kLine;
  const bool in_rows = layout.HasRows() || layout.IsJson();
  const bool copies_rows = filters && (!layout.IsJson() || FiltersAsJson(layout, style));
  for (std::size_t i = 0; i < chunk.size(); ++i) {
    const Record& record = chunk.record(i);
    if (record.malformed) continue;
    const bool whole = in_rows ? !record.row.empty() : chunk.labels(i).size() <= 1;
    if (((has_fields || copies_rows) && whole) || IsBarePuzzle(chunk, i)) continue;
    return absl::StrCat("the other fields of ", layout.file, ":", record.line);
  }
  return std::nullopt;
}

}  // namespace

Output Output::Named(const std::string& path, std::optional<Format> format) {
  Output output = {.path = path, .format_by_name = !format};
  output.style.format = format ? *format : FormatOfName(path);
  return output;
}

Style StyleFor(const Output& output, const Layout& first) {
  Style style = output.style;
  const bool same_kind = (style.format == Format::kCsv && IsCsv(first)) ||
                         (style.format == Format::kJsonl && first.kind == Layout::kJsonLines);
  if (output.format_by_name && style.keeps_rows && same_kind) style.format = Format::kLine;
  // Rows as they came would lack the labels of a second file, and be out of step with it.
  if (style.keeps_rows && style.format == Format::kLine && !first.label_file.empty() &&
      (first.HasRows() || first.IsJson())) {
    style.format = first.IsJson() ? Format::kJsonl : Format::kCsv;
  }
  style.json_list = style.keeps_rows && style.format == Format::kLine &&
                    (first.kind == Layout::kJson || first.kind == Layout::kXml) &&
                    absl::EndsWithIgnoreCase(WithoutCompression(output.path), ".json");
  return style;
}

absl::Status CheckKeepsFields(const Output& output, const Chunk& chunk) {
  const std::optional<std::string> loss = LossOf(output, chunk);
  if (!loss) return absl::OkStatus();
  return absl::InvalidArgumentError(absl::StrCat(output.path,
                                                 " is the input, and replacing it would lose ",
                                                 *loss, "; write to another file"));
}

}  // namespace ninefold
