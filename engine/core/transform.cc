#include "engine/core/transform.h"

#include <array>
#include <cstdint>
#include <numeric>

#include "absl/types/span.h"

namespace ninefold {
namespace {

// An order of rows or columns that keeps each group of them together.
template <int kMost>
void OrderLines(int groups, int each, Random& random, std::uint8_t* lines) {
  std::array<std::uint8_t, kMost> order;
  std::iota(order.begin(), order.end(), 0);
  random.Shuffle(absl::MakeSpan(order.data(), groups));
  for (int group = 0; group < groups; ++group) {
    const absl::Span<std::uint8_t> own(lines + each * group, each);
    std::iota(own.begin(), own.end(), each * order[group]);
    random.Shuffle(own);
  }
}

template <class Shape>
[[gnu::flatten]] void Randomise(Shape shape, Random& random, Transform& transform) {
  constexpr int kMost = Shape::kLargestSide;
  OrderLines<kMost>(shape.box_columns, shape.box_rows, random, transform.rows.data());
  OrderLines<kMost>(shape.box_rows, shape.box_columns, random, transform.columns.data());
  transform.transposed = shape.box_rows == shape.box_columns && random.Below(2) == 1;
  std::iota(transform.label.begin(), transform.label.end(), 0);
  random.Shuffle(absl::MakeSpan(&transform.label[1], shape.side()));
}

template <class Shape>
void Apply(Shape shape, const Transform& change, const std::uint8_t* from, std::uint8_t* to) {
  const int down = change.transposed ? 1 : shape.side();
  const int across = change.transposed ? shape.side() : 1;
  for (int row = 0; row < shape.side(); ++row) {
    const std::uint8_t* const line = from + down * change.rows[row];
#pragma GCC unroll 9
    for (int column = 0; column < shape.box_rows * shape.box_columns; ++column) {
      *to++ = change.label[line[across * change.columns[column]]];
    }
  }
}

}  // namespace

Grid Transform::operator()(const Grid& grid) const {
  Grid result;
  Apply(Classic(), *this, grid.data(), result.data());
  return result;
}

AnyGrid Transform::operator()(GridView grid) const {
  if (geometry.IsClassic()) return (*this)(grid.classic());
  AnyGrid result(geometry);
  Apply(geometry, *this, grid.data(), result.begin());
  return result;
}

Transform RandomTransform(Random& random, Geometry geometry) {
  Transform transform = {geometry, false, {}, {}, {}};
  geometry.IsClassic() ? Randomise(Classic(), random, transform)
                       : Randomise(geometry, random, transform);
  return transform;
}

}  // namespace ninefold
