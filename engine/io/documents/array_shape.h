// Tells from its items whether a JSON array is a grid, a row of one, or nearly either.
#ifndef NINEFOLD_ENGINE_IO_DOCUMENTS_ARRAY_SHAPE_H_
#define NINEFOLD_ENGINE_IO_DOCUMENTS_ARRAY_SHAPE_H_

#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/io/text/words.h"

namespace ninefold {

enum class Shape : std::uint8_t { kOther, kCell, kRow, kBrokenRow, kGrid, kBrokenGrid };

// Of an item that is no array or object. Appends its cells, if it is a cell or a row.
Shape ShapeOfScalar(std::string_view raw, std::vector<Cell>& cells);

class ArrayShape {
 public:
  void Add(Shape item, bool scalar);
  Shape Result() const;

  // Whether it is too long to be any of them.
  bool IsLong() const { return items_ > kMostItems; }

 private:
  static constexpr int kMostItems = 90;

  int items_ = 0;
  int scalars_ = 0;
  int cells_ = 0;
  int rows_ = 0;
  int broken_rows_ = 0;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_DOCUMENTS_ARRAY_SHAPE_H_
