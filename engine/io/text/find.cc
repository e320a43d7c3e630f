#include "engine/io/text/find.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "engine/core/pencil.h"
#include "engine/io/text/resemblance.h"
#include "engine/io/text/text.h"

namespace ninefold {
namespace {

// With 0 as a digit, another blank beside it and no 9, reading 0 as a blank would drop givens.
bool CountsFromZero(absl::Span<const Cell> cells) {
  Grid grid;
  for (int i = 0; i < kCells; ++i) {
    if (cells[i].digit == 9) return false;
    grid[i] = cells[i].blank == BlankOf('0') ? 9 : cells[i].digit;
  }
  return !HasConflict(grid);
}

}  // namespace

Find Find::Of(absl::Span<const Cell> cells) {
  Find find;
  find.places.reserve(kCells);
  for (int i = 0; i < kCells; ++i) {
    find.grid[i] = cells[i].digit;
    find.blanks |= cells[i].blank;
    if (cells[i].text.data() != nullptr) find.places.push_back(cells[i].text);
  }
  if (!find.places.empty()) find.text = {find.places.front().begin(), find.places.back().end()};
  if (find.places.size() != kCells) find.places.clear();
  if (std::popcount(find.blanks) <= 1) return find;
  if ((find.blanks & kEmptyBlank) != 0) {
    return Broken("a cell is empty, though others write their blank out", find.text);
  }
  if ((find.blanks & BlankOf('0')) != 0 && CountsFromZero(cells)) {
    return Broken("its digits seem to run from 0 to 8; only 1 to 9 are read", find.text);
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
  find.grid = {};
  find.side = OtherSide(text).value_or(9);
  find.fault = find.side == 9 ? std::move(fault) : ExplainSide(find.side);
  find.text = text;
  return find;
}

bool Find::SeemsMeant() const {
  return kind != kBroken || meant || side != 9 || ResemblesPuzzleRow(text) ||
         (CountOf('\n', text) >= 4 && std::ranges::count_if(text, IsCell) >= 45);
}

void Find::AddTo(Chunk& chunk, std::string_view row, std::uint64_t line) const {
  if (kind == kGrid) chunk.Add(grid, row, line);
  if (kind == kPencilMarks) chunk.Add(*marks, row, line);
  if (kind == kBroken) chunk.AddMalformed(row, line, fault);
}

bool Related(const Grid& one, const Grid& other) {
  const auto within = [](std::uint8_t few, std::uint8_t many) { return few == 0 || few == many; };
  return std::ranges::equal(one, other, within) || std::ranges::equal(other, one, within);
}

}  // namespace ninefold
