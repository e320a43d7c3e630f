// The shape of a grid follows from that of its boxes. Cells count from 0 in row order, and so do
// boxes. Code that is a template over the geometry is compiled for 9x9 with every number known.
#ifndef NINEFOLD_ENGINE_CORE_BOX_SHAPE_H_
#define NINEFOLD_ENGINE_CORE_BOX_SHAPE_H_

#include <array>
#include <bit>
#include <cstdint>

namespace ninefold {

struct AnyBox {
  static constexpr int kLargestSide = 25;
  using Digits = std::uint32_t;  // a bit for each

  int box_rows = 3;
  int box_columns = 3;

  bool operator==(const AnyBox&) const = default;
};

struct ClassicBox {
  static constexpr int kLargestSide = 9;
  using Digits = std::uint16_t;

  static constexpr int box_rows = 3;
  static constexpr int box_columns = 3;
};

// The size of each set of nine bits. A table, because baseline x86-64 cannot count bits.
inline constexpr auto kSizeOfSet = [] {
  std::array<std::uint8_t, 512> sizes{};
  for (unsigned set = 0; set < sizes.size(); ++set) sizes[set] = std::popcount(set);
  return sizes;
}();

template <class Box>
struct GeometryOf : Box {
  static constexpr int kMostCells = Box::kLargestSide * Box::kLargestSide;

  // The digits that each cell may hold. Bit d - 1 stands for digit d.
  using Marks = std::array<typename Box::Digits, kMostCells>;

  constexpr int side() const { return this->box_rows * this->box_columns; }
  constexpr int cells() const { return side() * side(); }
  constexpr unsigned all_digits() const { return (1U << side()) - 1; }
  constexpr bool IsClassic() const { return this->box_rows == 3 && this->box_columns == 3; }

  constexpr int BoxAt(int row, int column) const {
    return row / this->box_rows * this->box_rows + column / this->box_columns;
  }

  // The rows are the first units, then come the columns, and then the boxes.
  constexpr int units() const { return 3 * side(); }
  constexpr std::array<int, 3> UnitsOf(int cell) const {
    const int row = cell / side();
    const int column = cell % side();
    return {row, side() + column, 2 * side() + BoxAt(row, column)};
  }
  constexpr int CellOfUnit(int unit, int place) const {
    const int number = unit % side();
    if (unit < side()) return side() * number + place;
    if (unit < 2 * side()) return side() * place + number;
    const int row = number / this->box_rows * this->box_rows + place / this->box_columns;
    return side() * row + number % this->box_rows * this->box_columns + place % this->box_columns;
  }

  static constexpr int SizeOf(unsigned digits) {
    if constexpr (Box::kLargestSide <= 9) return kSizeOfSet[digits];
    return kSizeOfSet[digits % 512] + kSizeOfSet[digits / 512 % 512] + kSizeOfSet[digits >> 18];
  }

  bool operator==(const GeometryOf&) const = default;
};

using Geometry = GeometryOf<AnyBox>;
using Classic = GeometryOf<ClassicBox>;

inline constexpr int kLargestSide = Geometry::kLargestSide;

constexpr Geometry GeometryOfBox(int rows, int columns) { return {{rows, columns}}; }

// The same grid with its boxes turned the other way.
constexpr Geometry Turned(Geometry geometry) {
  return GeometryOfBox(geometry.box_columns, geometry.box_rows);
}

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CORE_BOX_SHAPE_H_
