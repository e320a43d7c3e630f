#include "engine/core/transform.h"

#include <array>
#include <cstdint>
#include <numeric>

#include <cstring>
#include "absl/types/span.h"
#include "engine/core/byte_vectors.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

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
[[gnu::flatten]] void Randomise(Shape shape, Random& source, Transform& transform) {
  Random random = source;  // a copy stays in registers, whereas any store of a byte might change it
  constexpr int kMost = Shape::kLargestSide;
  OrderLines<kMost>(shape.box_columns, shape.box_rows, random, transform.rows.data());
  OrderLines<kMost>(shape.box_rows, shape.box_columns, random, transform.columns.data());
  transform.transposed = shape.box_rows == shape.box_columns && random.Below(2) == 1;
  std::iota(transform.label.begin(), transform.label.end(), 0);
  random.Shuffle(absl::MakeSpan(&transform.label[1], shape.side()));
  source = random;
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

#ifdef __x86_64__
// The same for 9x9, as byte shuffles. One shuffle picks from sixteen bytes, so each vector of the
// result is put together from six.
[[gnu::target("avx2")]] void ApplyByShuffles(const Transform& change, const Grid& from, Grid& to) {
  static constexpr auto kLines = [] {
    std::array<Grid, 2> lines{};
    for (int cell = 0; cell < 81; ++cell) {
      lines[0][cell] = cell / 9;
      lines[1][cell] = cell % 9;
    }
    return lines;
  }();
  const auto load = [](const void* at) { return reinterpret_cast<__m128i>(LoadBytes(at)); };
  const auto table = [&](const auto& lines, std::int16_t factor) {
    return _mm_mullo_epi16(load(lines.data()), _mm_set1_epi16(factor));
  };
  const __m256i down = _mm256_broadcastsi128_si256(table(change.rows, change.transposed ? 1 : 9));
  const __m256i across =
      _mm256_broadcastsi128_si256(table(change.columns, change.transposed ? 9 : 1));
  const __m256i label = _mm256_broadcastsi128_si256(load(change.label.data()));
#pragma GCC unroll 3
  for (const int first : Width32::kStarts) {
    __m256i rows, columns;
    std::memcpy(&rows, &kLines[0][first], sizeof rows);
    std::memcpy(&columns, &kLines[1][first], sizeof columns);
    const auto source = reinterpret_cast<Width32::Bytes>(_mm256_shuffle_epi8(down, rows)) +
                        reinterpret_cast<Width32::Bytes>(_mm256_shuffle_epi8(across, columns));
    __m256i cells = {};
#pragma GCC unroll 6
    for (const std::uint8_t start : Width16::kStarts) {
      // An index beyond the sixteen gets its high bit, and picks 0.
      const __m256i index =
          _mm256_adds_epu8(reinterpret_cast<__m256i>(source - start), _mm256_set1_epi8(0x70));
      cells |= _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(load(&from[start])), index);
    }
    cells = _mm256_shuffle_epi8(label, cells);
    std::memcpy(&to[first], &cells, sizeof cells);
  }
}
#endif

}  // namespace

Grid Transform::operator()(const Grid& grid) const {
  Grid result;
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) {
    ApplyByShuffles(*this, grid, result);
    return result;
  }
#endif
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
