#include "engine/io/documents/json_shape.h"

#include <algorithm>

#include "engine/io/text/cells.h"
#include "engine/io/text/resemblance.h"
#include "engine/io/text/text.h"

namespace ninefold {

JsonShape JsonShape::OfScalar(std::string_view token, std::string_view text) {
  const bool quoted = token[0] == '"';
  if (token == "null" || token == "\"\"" || token == "\" \"") return {kCell, true};
  if (!quoted && text.size() == 3 && text.ends_with(".0")) text.remove_suffix(2);
  if (Grid grid; quoted && token.size() == kCells + 2 && ReadCells(&token[1], '.', grid))
    return {kGrid, !IsComplete(grid)};
  const bool blanks = std::any_of(text.begin(), text.end(), IsBlank);
  const auto cells = std::count_if(text.begin(), text.end(), IsCell);

  // Cells are later read from the token, so one with escapes will not do.
  const bool exact = cells == std::ssize(text) && (!quoted || token.size() == text.size() + 2);
  if (exact && cells == 1) return {kCell, blanks};
  if (exact && cells == kCells && !quoted && !OneOf('.', text)) return {kGrid, blanks};
  if (quoted && exact && cells == 9) return {kRow, blanks};
  if (quoted && cells >= 7 && text.size() <= 11) return {kBrokenRow, blanks};
  const bool close = text.size() <= 250 && ResemblesPuzzleRow(text);
  return {close ? kBrokenGrid : kOther, blanks};
}

void ArrayShape::Add(JsonShape item, bool scalar) {
  ++items_;
  scalars_ += scalar ? 1 : 0;
  cells_ += item.kind == JsonShape::kCell ? 1 : 0;
  rows_ += item.kind == JsonShape::kRow ? 1 : 0;
  broken_rows_ += item.kind == JsonShape::kBrokenRow ? 1 : 0;
  blanks_ |= item.blanks;
}

JsonShape ArrayShape::Result() const {
  const auto shape = [this](JsonShape::Kind kind) { return JsonShape{kind, blanks_}; };
  if (items_ == 9 && cells_ == 9) return shape(JsonShape::kRow);
  if ((items_ == 9 && rows_ == 9) || (items_ == kCells && cells_ == kCells)) {
    return shape(JsonShape::kGrid);
  }
  const bool about_nine = items_ >= 7 && items_ <= 11;
  if (about_nine && cells_ >= 6) return shape(JsonShape::kBrokenRow);
  // A list of dates is broken rows too, so rows that are strings need a whole one among them.
  if (about_nine && rows_ + broken_rows_ >= 6 && (rows_ > 0 || scalars_ == 0)) {
    return shape(JsonShape::kBrokenGrid);
  }
  return shape(items_ >= 72 && items_ <= 90 && cells_ >= 70 ? JsonShape::kBrokenGrid
                                                            : JsonShape::kOther);
}

}  // namespace ninefold
