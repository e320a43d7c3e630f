#include "engine/io/documents/json_cells.h"

#include "engine/io/text/cells.h"
#include "engine/io/text/text.h"

namespace ninefold {

std::vector<JsonCell> JsonCells(std::string_view value) {
  std::vector<JsonCell> cells;
  cells.reserve(kCells);
  for (std::size_t at = 0; at < value.size(); ++at) {
    if (value[at] == '"') {
      const std::string_view inner = value.substr(at + 1, value.find('"', at + 1) - at - 1);
      if (inner.size() <= 1) cells.push_back({inner, true});
      for (std::size_t i = 0; inner.size() > 1 && i < inner.size(); ++i) {
        if (IsCell(inner[i])) cells.push_back({inner.substr(i, 1), true});
      }
      at += inner.size() + 1;
    } else if (value[at] == 'n') {
      cells.push_back({value.substr(at, 4), false});
      at += 3;
    } else if (IsDigit(value[at])) {
      cells.push_back({value.substr(at, 1), false});
      if (value.substr(at + 1).starts_with(".0")) at += 2;
    }
  }
  return cells;
}

Grid ReadJsonGrid(std::string_view value) {
  Grid grid{};
  if (value.size() == kCells + 2 && value[0] == '"' && ReadCells(&value[1], '.', grid)) return grid;
  const std::vector<JsonCell> cells = JsonCells(value);
  for (std::size_t i = 0; i < cells.size() && i < grid.size(); ++i) {
    grid[i] = cells[i].text.empty() ? 0 : CellValue(cells[i].text[0]);
  }
  return grid;
}

}  // namespace ninefold
