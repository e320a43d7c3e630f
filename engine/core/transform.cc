#include "engine/core/transform.h"

#include <numeric>

#include "absl/types/span.h"
#include "engine/core/grid.h"

namespace ninefold {
namespace {

// An order of nine rows or columns that keeps each three together.
std::array<int, 9> RandomLineOrder(Random& random) {
  std::array<int, 3> bands = {0, 1, 2};
  random.Shuffle(bands);
  std::array<int, 9> lines{};
  for (int band = 0; band < 3; ++band) {
    const absl::Span<int> three = absl::MakeSpan(lines).subspan(3 * band, 3);
    std::iota(three.begin(), three.end(), 3 * bands[band]);
    random.Shuffle(three);
  }
  return lines;
}

}  // namespace

Grid Transform::operator()(const Grid& grid) const {
  Grid result;
  for (int cell = 0; cell < kCells; ++cell) result[cell] = label[grid[source[cell]]];
  return result;
}

Transform RandomTransform(Random& random) {
  const std::array<int, 9> rows = RandomLineOrder(random);
  const std::array<int, 9> columns = RandomLineOrder(random);
  const bool transposed = random.Below(2) == 1;
  const int down = transposed ? 1 : 9;
  const int across = transposed ? 9 : 1;
  Transform transform{};
  for (int row = 0; row < 9; ++row) {
    for (int column = 0; column < 9; ++column) {
      transform.source[9 * row + column] = down * rows[row] + across * columns[column];
    }
  }
  std::iota(transform.label.begin(), transform.label.end(), 0);
  random.Shuffle(absl::MakeSpan(transform.label).subspan(1));
  return transform;
}

}  // namespace ninefold
