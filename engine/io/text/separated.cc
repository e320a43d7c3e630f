#include "engine/io/text/separated.h"

#include <algorithm>

#include "absl/container/inlined_vector.h"
#include "engine/core/text.h"

namespace ninefold {
namespace {

constexpr Cell kPlacelessBlank = {{}, 0, kEmptyBlank};

bool AddCell(std::string_view field, std::vector<Cell>& cells) {
  const auto wraps = [](char c) { return IsSpace(c) || OneOf(c, "\"'[](){}"); };
  std::string_view text = field;
  while (!text.empty() && wraps(text.front())) text.remove_prefix(1);
  while (!text.empty() && wraps(text.back())) text.remove_suffix(1);
  const std::optional<Cell> cell = !text.empty()         ? CellOf(text)
                                   : Trim(field).empty() ? CellOfField(field)
                                                         : kPlacelessBlank;
  if (cell) cells.push_back(*cell);
  return cell.has_value();
}

std::size_t ReadFields(std::string_view line, char separator, std::vector<Cell>& cells) {
  constexpr std::size_t kMostCells = 200;
  const std::size_t open = line.find('[');
  const std::size_t close = line.rfind(']');
  if (open < close && close != kNowhere) line = line.substr(open + 1, close - open - 1);
  for (std::size_t at = 0; at <= line.size() && cells.size() < kMostCells;) {
    const std::size_t end = std::min(line.find(separator, at), line.size());
    if (!AddCell(line.substr(at, end - at), cells)) return 0;
    at = end + 1;
  }
  return cells.size() < kMostCells ? cells.size() - 1 : 0;
}

using Boxes = absl::InlinedVector<std::string_view, 16>;

Boxes SplitAtBars(std::string_view line) {
  Boxes boxes;
  const char* start = line.data();
  while (!line.empty() && boxes.size() < 16) {
    const std::string_view c = TakeCharacter(line);
    if (c == "|" || c == "!" || (c.size() > 1 && (c == "│" || c == "┃" || c == "║" || c == "┊"))) {
      boxes.emplace_back(start, c.data());
      start = c.end();
    }
  }
  boxes.emplace_back(start, line.end());
  return boxes;
}

// The middle box shows how the three cells of each are spaced. Where there is no border, the
// outer boxes lack its padding, and the last may have lost its trailing spaces.
bool ReadThreeBoxes(const Boxes& boxes, bool bordered, std::vector<Cell>& cells) {
  const int width = static_cast<int>(boxes[1].size());
  if (width < 3 || width > 9 || width % 2 == 0) return false;
  const int pitch = width == 3 ? 1 : width == 9 ? 3 : 2;
  const int margin = (width - 2 * pitch - 1) / 2;
  for (int box = 0; box < 3; ++box) {
    const std::string_view text = boxes[box];
    const int size = static_cast<int>(text.size());
    if (bordered && size != width) return false;
    auto filled = std::ranges::count_if(text, [](char c) { return c != ' '; });
    for (int i = 0, at = margin + (box == 0 ? size - width : 0); i < 3; ++i, at += pitch) {
      if (at < 0 || at >= size) {
        cells.push_back(kPlacelessBlank);
        continue;
      }
      if (!AddCell(text.substr(at, 1), cells)) return false;
      filled -= text[at] != ' ' ? 1 : 0;
    }
    if (filled != 0) return false;
  }
  return true;
}

std::size_t ReadBoxes(std::string_view line, std::vector<Cell>& cells) {
  constexpr std::size_t kLongestRowName = 3;
  Boxes boxes = SplitAtBars(line);
  if (boxes.size() < 3) return 0;
  // Where the cells are padded, two bars together are a thick one.
  if (line.find(' ') != kNowhere) {
    boxes.erase(std::remove(boxes.begin() + 1, boxes.end() - 1, ""), boxes.end() - 1);
  }
  const std::size_t bars = boxes.size() - 1;
  const bool bordered = bars == 4 || bars == 10;
  if (bordered) {
    if (std::max(Trim(boxes.front()).size(), Trim(boxes.back()).size()) > kLongestRowName) return 0;
    boxes.pop_back();
    boxes.erase(boxes.begin());
  }
  const auto add = [&](std::string_view box) { return AddCell(box, cells); };
  const bool read = boxes.size() == 3 ? ReadThreeBoxes(boxes, bordered, cells)
                                      : boxes.size() >= 9 && std::ranges::all_of(boxes, add);
  return read ? bars : 0;
}

}  // namespace

std::size_t ReadSeparatedCells(std::string_view line, std::vector<Cell>& cells) {
  cells.clear();
  if (line.ends_with('\r')) line.remove_suffix(1);
  const auto* const at = std::ranges::find_if(line, [](char c) { return OneOf(c, ",;\t|!\xE2"); });
  if (at == line.end()) return 0;
  return OneOf(*at, ",;\t") ? ReadFields(line, *at, cells) : ReadBoxes(line, cells);
}

}  // namespace ninefold
