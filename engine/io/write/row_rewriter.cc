#include "engine/io/write/row_rewriter.h"

#include <algorithm>
#include <array>

#include "engine/io/documents/json_cells.h"
#include "engine/io/text/cells.h"
#include "engine/io/text/text.h"

namespace ninefold {
namespace {

// Where the cells of a grid stand, if they are not simply 81 characters.
std::vector<JsonCell> ScatteredCells(const RecordView& view, std::string_view text, bool label) {
  if (view.table.json) return JsonCells(text);
  const Fields fields = SplitRow(view.record.row, view.table.separator);
  const Column column = label ? *view.table.label : view.table.puzzle;
  std::vector<JsonCell> cells;
  cells.reserve(kCells);
  for (int i = 0; i < kCells; ++i) cells.push_back({fields[column.first + i].text, true});
  return cells;
}

void RewriteScattered(std::string_view text, const std::vector<JsonCell>& cells, const Grid& grid,
                      std::optional<char> blank, Text& out) {
  const auto own = std::find_if(cells.begin(), cells.end(), [](const JsonCell& cell) {
    return cell.text.empty() || CellValue(cell.text[0]) == 0;
  });
  const char* copied = text.data();
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const JsonCell& cell = cells[i];
    out.Append({copied, cell.text.data()});
    copied = cell.text.end();
    if (grid[i] != 0) {
      out.Push(static_cast<char>('0' + grid[i]));
    } else if (blank && cell.quoted) {
      out.Push(*blank);
    } else if (own != cells.end() && own->quoted == cell.quoted) {
      out.Append(own->text);
    } else {
      out.Push('0');
    }
  }
  out.Append({copied, text.end()});
}

void RewriteGrid(const RecordView& view, bool label, std::optional<char> blank, Text& out) {
  const Extent extent = label ? view.record.label : view.record.puzzle;
  const std::string_view text = view.record.row.substr(extent.begin, extent.size);
  const Grid& grid = label ? *view.label : view.puzzle;
  if (view.table.json || (label ? *view.table.label : view.table.puzzle).fields > 1) {
    return RewriteScattered(text, ScatteredCells(view, text, label), grid, blank, out);
  }
  const auto* const own = label ? text.end() : std::find_if(text.begin(), text.end(), IsBlank);
  WriteCells(grid, blank.value_or(own != text.end() ? *own : view.table.blank), out.Extend(kCells));
}

}  // namespace

Record RewriteRow(const RecordView& view, std::optional<char> blank, Text& out) {
  const Record& old = view.record;
  Record record = old;
  const std::size_t start = out.size();
  const bool label_first = old.label.begin < old.puzzle.begin;
  std::size_t copied = 0;
  for (const bool label : {label_first, !label_first}) {
    const Extent extent = label ? old.label : old.puzzle;
    if (extent.size == 0) continue;
    out.Append(old.row.substr(copied, extent.begin - copied));
    const std::size_t begin = out.size();
    if (label && view.label == nullptr) {
      out.Append(old.row.substr(extent.begin, extent.size));
    } else {
      RewriteGrid(view, label, blank, out);
    }
    (label ? record.label : record.puzzle) = {static_cast<std::uint32_t>(begin - start),
                                              static_cast<std::uint32_t>(out.size() - begin)};
    copied = extent.begin + extent.size;
  }
  out.Append(old.row.substr(copied));
  record.row = out.view().substr(start);
  return record;
}

}  // namespace ninefold
