#include "engine/io/text/grid_builder.h"

#include <algorithm>
#include <bit>

#include "absl/strings/str_cat.h"
#include "engine/core/numbers.h"

namespace ninefold {

void GridBuilder::Clear() {
  rows_ = 0;
  fault_.clear();
}

void GridBuilder::Truncate(int rows) {
  rows_ = rows;
  fault_.clear();
}

void GridBuilder::Add(const GridLine& row, std::uint64_t line) {
  Row& added = all_[rows_++];
  added.cells = row.cells;
  if (row.pencil) added.marks = row.marks;
  added.count = row.count;
  added.blanks = row.blanks;
  added.spare_cells = row.spare_cells;
  added.pencil = row.pencil;
  added.fields = row.fields;
  added.line = line;
  if (row.kind == GridLine::kBroken) Fail(rows_ - 1, row.fault);
}

void GridBuilder::Fail(int row, const std::string& fault) {
  if (!fault_.empty()) return;
  fault_ = absl::StrCat("row ", row + 1, " of the grid, on line ", all_[row].line, ", ", fault);
}

Find GridBuilder::Build(std::string_view text) {
  if (fault_.empty() && rows_ < 9) fault_ = "the grid has " + Counted(rows_, "row") + ", not 9";
  if (!fault_.empty()) return Find::Broken(fault_, text);
  if (std::ranges::any_of(all_, &Row::pencil)) return BuildPencilMarks(text);

  const int first = IsNumbered() ? 1 : 0;
  std::array<Cell, kCells> cells;
  for (int i = 0; i < 9; ++i) {
    const Row& row = all_[i];
    if (first == 0 && row.count == 10 && row.cells[9].blank != kEmptyBlank) {
      Fail(i, "has 10 cells, not 9");
    }
    std::copy_n(&row.cells[first], 9, &cells[9 * i]);
  }
  Find find = Find::Of(cells);
  if (all_[0].spare_cells && !all_[1].spare_cells) Fail(0, "has more than 9 cells");
  // A grid that is a row short may have taken in its dated title, or the next one's.
  for (const int end : {0, 8}) {
    if (first == 0 && HasOwnBlanks(end) && (end == 0 || HasConflict(find.grid))) {
      Fail(end, "writes its blanks unlike the others");
    }
  }
  const bool empties = std::ranges::count(cells, kEmptyBlank, &Cell::blank) > 0;
  // Spaces at the end of a line get lost, but not as a grid's only blanks.
  const auto* const blank = std::ranges::find(cells, 0, &Cell::digit);
  const int row = RowOf(static_cast<int>(blank - cells.begin()));
  if (empties && blank->text.data() == nullptr && blank - cells.begin() > 9 * row &&
      std::ranges::count(cells, 0, &Cell::digit) == cells.begin() + 9 * (row + 1) - blank) {
    Fail(row, "has too few cells");
  }
  for (int i = 1; i < 9 && empties; ++i) {
    if (all_[i].fields == all_[0].fields) continue;
    Fail(i, absl::StrCat("has ", all_[i].fields, " fields, where the first has ", all_[0].fields));
  }
  return fault_.empty() ? find : Find::Broken(fault_, text);
}

bool GridBuilder::HasOwnBlanks(int row) const {
  BlankSet others = 0;
  for (int i = 0; i < 9; ++i) others |= i != row ? all_[i].blanks : 0;
  return std::popcount(all_[row].blanks) > 1 && (all_[row].blanks & ~others) != 0;
}

// Whether each row starts with its number, from 0 or 1, as a printed data frame's do.
bool GridBuilder::IsNumbered() const {
  for (int i = 0; i < 9; ++i) {
    const Cell& number = all_[i].cells[0];
    if (all_[i].count < 10 || number.digit != all_[0].cells[0].digit + i) return false;
  }
  return all_[0].cells[0].blank != kEmptyBlank;
}

Find GridBuilder::BuildPencilMarks(std::string_view text) {
  Candidates marks;
  for (int cell = 0; cell < kCells; ++cell) {
    const Row& row = all_[RowOf(cell)];
    marks[cell] =
        row.pencil ? row.marks[ColumnOf(cell)] : DigitBit(row.cells[ColumnOf(cell)].digit);
    if (marks[cell] != 0 && row.count == 9) continue;
    Fail(std::ranges::find_if(all_, &Row::pencil) - all_.begin(), "has several digits in one cell");
    return Find::Broken(fault_, text);
  }
  return Find::Of(marks, {all_[0].cells[0].text.begin(), all_[8].cells[8].text.end()});
}

}  // namespace ninefold
