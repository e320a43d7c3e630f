#include "engine/io/text/find.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "engine/core/pencil.h"
#include "engine/core/sizes.h"
#include "engine/core/text.h"
#include "engine/io/text/resemblance.h"

namespace ninefold {
namespace {

// With 0 as a digit, another blank beside it and no highest digit, reading 0 as a blank would drop
// givens.
bool CountsFromZero(absl::Span<const Cell> cells, Geometry geometry) {
  AnyGrid grid(geometry);
  for (int i = 0; i < grid.size(); ++i) {
    if (cells[i].digit == geometry.side()) return false;
    grid[i] = cells[i].blank == BlankOf('0') ? geometry.side() : cells[i].digit;
  }
  return !HasConflict(grid);
}

}  // namespace

Find Find::Of(absl::Span<const Cell> cells, Geometry geometry) {
  Find find;
  if (!geometry.IsClassic()) find.grid = AnyGrid(geometry);
  find.places.reserve(cells.size());
  find.numbers = geometry.side() > 9 && std::ranges::none_of(cells, [](const Cell& cell) {
                   return cell.digit != 0 && cell.text.size() == 1 && !IsDigit(cell.text[0]);
                 });
  for (int i = 0; i < geometry.cells(); ++i) {
    find.grid[i] = cells[i].digit;
    find.blanks |= cells[i].blank;
    if (cells[i].text.data() != nullptr) find.places.push_back(cells[i].text);
  }
  if (!find.places.empty()) find.text = {find.places.front().begin(), find.places.back().end()};
  if (find.places.size() != cells.size()) find.places.clear();
  if (std::popcount(find.blanks) <= 1) return find;
  const auto broken = [&](std::string cause) {
    return geometry.IsClassic() ? Broken(std::move(cause), find.text)
                                : Broken(geometry, std::move(cause), find.text, true);
  };
  if ((find.blanks & kEmptyBlank) != 0) {
    return broken("a cell is empty, though others write their blank out");
  }
  if ((find.blanks & BlankOf('0')) != 0 && CountsFromZero(cells, geometry)) {
    return broken(
        absl::StrCat("its digits seem to run from 0 to ", geometry.side() - 1, "; --symbols 0",
                     std::string(kSymbols.substr(0, geometry.side() - 1)), " reads those"));
  }
  return find;
}

Find Find::Of(const Candidates& marks, std::string_view text) {
  Find find;
  find.kind = kPencilMarks;
  find.grid = GivensOf(marks);
  find.marks = std::make_shared<Candidates>(marks);
  find.text = text;
  return find;
}

Find Find::Broken(std::string fault, std::string_view text) {
  Find find;
  find.kind = kBroken;
  const std::optional<int> side = OtherSide(text);
  find.other_size = side.has_value();
  find.fault = side ? ExplainSide(*side, {}) : std::move(fault);
  find.text = text;
  return find;
}

Find Find::Broken(Geometry geometry, std::string fault, std::string_view text, bool meant) {
  Find find;
  find.kind = kBroken;
  find.meant = meant;
  find.grid = AnyGrid(geometry);
  find.fault = std::move(fault);
  find.text = text;
  return find;
}

bool Find::SeemsMeant() const {
  if (kind != kBroken) return true;
  if (meant) return *meant;
  return other_size || ResemblesPuzzleRow(text) ||
         (CountOf('\n', text) >= 4 && std::ranges::count_if(text, IsCell) >= 45);
}

void Find::AddTo(Chunk& chunk, std::string_view row, std::uint64_t line) const {
  if (kind == kGrid && !chunk.layout().notation().IsClassic()) {
    const auto is_lower = [](char c) { return absl::ascii_islower(c) && !IsBlank(c); };
    chunk.writing.blanks |= blanks;
    chunk.writing.lower_case |= !numbers && std::ranges::count_if(text, is_lower) >
                                                std::ranges::count_if(text, absl::ascii_isupper);
  }
  if (kind == kGrid) chunk.Add(GridView{grid}, row, line);
  if (kind == kPencilMarks) chunk.Add(*marks, row, line);
  if (kind == kBroken) chunk.AddMalformed(row, line, fault);
}

bool Related(GridView one, GridView other) {
  const auto within = [](std::uint8_t few, std::uint8_t many) { return few == 0 || few == many; };
  return std::ranges::equal(one, other, within) || std::ranges::equal(other, one, within);
}

}  // namespace ninefold
