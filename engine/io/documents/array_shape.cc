#include "engine/io/documents/array_shape.h"

#include <algorithm>

#include "engine/io/text/text.h"

namespace ninefold {

Shape ShapeOfScalar(std::string_view raw, std::vector<Cell>& cells) {
  constexpr std::size_t kLongestRow = 48;
  const bool quoted = raw[0] == '"';
  const std::string_view text = quoted ? raw.substr(1, raw.size() - 2) : raw;
  if (const std::optional<Cell> cell = CellOfField(text)) {
    cells.push_back(*cell);
    return Shape::kCell;
  }
  if (!quoted || text.size() > kLongestRow) return Shape::kOther;
  const auto count = std::ranges::count_if(text, IsCell);
  const auto strays = std::ranges::count_if(text, [](char c) { return !OneOf(c, " ,|"); }) - count;
  if (count != 9 || strays > 0) {
    return count >= 7 && count + strays <= 11 ? Shape::kBrokenRow : Shape::kOther;
  }
  for (const char& c : text) {
    if (IsCell(c)) cells.push_back({{&c, 1}, CellValue(c), BlankOf(c)});
  }
  return Shape::kRow;
}

void ArrayShape::Add(Shape item, bool scalar) {
  if (IsLong()) return;
  ++items_;
  scalars_ += scalar ? 1 : 0;
  cells_ += item == Shape::kCell ? 1 : 0;
  rows_ += item == Shape::kRow ? 1 : 0;
  broken_rows_ += item == Shape::kBrokenRow ? 1 : 0;
}

Shape ArrayShape::Result() const {
  if (items_ == 9 && cells_ == 9) return Shape::kRow;
  if ((items_ == 9 && rows_ == 9) || (items_ == kCells && cells_ == kCells)) return Shape::kGrid;
  const bool about_nine = items_ >= 7 && items_ <= 11;
  if (about_nine && cells_ >= 6) return Shape::kBrokenRow;
  // A list of dates is broken rows too, so rows that are strings need a whole one among them.
  if (about_nine && rows_ + broken_rows_ >= 6 && (rows_ > 0 || scalars_ == 0)) {
    return Shape::kBrokenGrid;
  }
  return items_ >= 72 && !IsLong() && cells_ >= 70 ? Shape::kBrokenGrid : Shape::kOther;
}

}  // namespace ninefold
