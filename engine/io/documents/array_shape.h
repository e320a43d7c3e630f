// Tells from its items whether a JSON array is a grid, a row of one, or nearly either.
#ifndef NINEFOLD_ENGINE_IO_DOCUMENTS_ARRAY_SHAPE_H_
#define NINEFOLD_ENGINE_IO_DOCUMENTS_ARRAY_SHAPE_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "absl/types/span.h"
#include "engine/io/text/find.h"
#include "engine/io/text/words.h"

namespace ninefold {

enum class Shape : std::uint8_t { kOther, kCell, kRow, kBrokenRow, kGrid, kBrokenGrid };

// Of an item that is no array or object. Appends its cells, if it is a cell or a row.
Shape ShapeOfScalar(std::string_view raw, const Notation& notation, std::vector<Cell>& cells);

class ArrayShape {
 public:
  // `nested`: the array is an item of another, so a row is likelier than a small grid.
  ArrayShape(const Notation& notation, bool nested) : notation_(notation), nested_(nested) {}

  void Add(Shape item, bool scalar);
  Shape Result() const;

  // Whether it is too long to be any of them.
  bool IsLong() const {
    return 9 * items_ >
           10 * (notation_.any_size ? Geometry::kMostCells : notation_.geometry.cells());
  }

 private:
  const Notation& notation_;
  bool nested_;
  int items_ = 0;
  int scalars_ = 0;
  int cells_ = 0;
  int rows_ = 0;
  int broken_rows_ = 0;
};

// The grid that an array of the shape kGrid or kBrokenGrid holds.
Find FindOfArray(Shape shape, absl::Span<const Cell> cells, const Notation& notation,
                 std::string_view raw);

std::string ExplainArray(const Notation& notation);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_DOCUMENTS_ARRAY_SHAPE_H_
