#include "engine/io/documents/array_shape.h"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/types/span.h"
#include "engine/core/text.h"
#include "engine/io/text/resemblance.h"

namespace ninefold {
namespace {

// Within 2 of 9, and 1 of 4.
bool IsAbout(int count, int side) { return std::abs(count - side) <= side / 4; }

}  // namespace

Shape ShapeOfScalar(std::string_view raw, const Notation& notation, std::vector<Cell>& cells) {
  const bool quoted = raw[0] == '"';
  const std::string_view text = quoted ? raw.substr(1, raw.size() - 2) : raw;
  if (const std::optional<Cell> cell = CellOfField(text, notation)) {
    cells.push_back(*cell);
    return Shape::kCell;
  }
  const int side = notation.geometry.side();
  if (!quoted || 3 * text.size() > 16U * (notation.any_size ? kLargestSide : side)) {
    return Shape::kOther;
  }
  const std::size_t first = cells.size();
  int strays = 0;
  // Above 9, the cells of a row with spaces may be numbers.
  const bool words =
      side > 9 && 2 * std::ranges::count_if(text, [](char c) { return OneOf(c, " ,"); }) > side;
  for (std::size_t at = 0, length = 1; at < text.size(); at += std::max<std::size_t>(length, 1)) {
    length = OneOf(text[at], " ,|") ? 0
             : words                ? std::min(text.find_first_of(" ,|", at), text.size()) - at
                                    : 1;
    const std::optional<Cell> cell = CellOf(text.substr(at, length), notation);
    if (cell) cells.push_back(*cell);
    strays += length > 0 && !cell ? 1 : 0;
  }
  const int count = static_cast<int>(cells.size() - first);
  if (strays == 0 && notation.OfSide(count) && !notation.OfCells(count)) return Shape::kRow;
  cells.resize(first);
  return count >= side - side / 4 && count + strays <= side + side / 4 ? Shape::kBrokenRow
                                                                       : Shape::kOther;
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
  const bool flat = cells_ == items_ && notation_.OfCells(items_);
  if (cells_ == items_ && notation_.OfSide(items_) && (nested_ || !flat)) return Shape::kRow;
  if (flat || (rows_ == items_ && notation_.OfSide(items_))) return Shape::kGrid;
  const Geometry geometry = notation_.OfSide(items_).value_or(notation_.geometry);
  const int most = geometry.side() * 2 / 3;
  if (IsAbout(items_, geometry.side()) && cells_ >= most) return Shape::kBrokenRow;
  // A list of dates is broken rows too, so rows that are strings need a whole one among them.
  if (IsAbout(items_, geometry.side()) && rows_ + broken_rows_ >= most &&
      (rows_ > 0 || scalars_ == 0)) {
    return Shape::kBrokenGrid;
  }
  const int fewest = static_cast<int>(ShortestDamagedGrid(notation_.geometry));
  return items_ >= fewest && !IsLong() && cells_ >= fewest - 2 ? Shape::kBrokenGrid : Shape::kOther;
}

Find FindOfArray(Shape shape, absl::Span<const Cell> cells, const Notation& notation,
                 std::string_view raw) {
  const std::optional<Geometry> geometry =
      shape == Shape::kGrid ? notation.OfCells(cells.size()) : std::nullopt;
  const auto fits = [&](const Cell& cell) { return cell.digit <= geometry->side(); };
  Find find = geometry && std::ranges::all_of(cells, fits)
                  ? Find::Of(cells, *geometry)
                  : Find::Broken(notation.geometry, ExplainArray(notation), raw, true);
  find.meant = true;
  return find;
}

std::string ExplainArray(const Notation& notation) {
  if (notation.any_size) return "the array is not a grid of any size";
  const int side = notation.geometry.side();
  return absl::StrCat("the array is not ", side, " rows of ", side, " cells");
}

}  // namespace ninefold
