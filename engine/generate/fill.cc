#include "engine/generate/fill.h"

#include <utility>
#include "engine/core/geometry.h"
#include "engine/core/grid.h"
#include "engine/core/transform.h"

namespace ninefold {
namespace {

struct DigitList {
  std::uint8_t size;
  std::array<std::uint8_t, 9> digits;
};

constexpr auto kListOfDigitSet = [] {
  std::array<DigitList, kAllDigits + 1> lists{};
  for (int set = 0; set <= kAllDigits; ++set) {
    for (int digit = 1; digit <= 9; ++digit) {
      if ((set & DigitBit(digit)) != 0) lists[set].digits[lists[set].size++] = digit;
    }
  }
  return lists;
}();

// Exchanges the digits that two lines of a band or stack have at one place, and then at as many
// further places as it takes for neither line to repeat a digit. `step` leads along the lines.
void SwapAlongCycle(std::uint8_t* one, std::uint8_t* other, int step, int side, int place) {
  for (const int first = one[step * place];;) {
    std::swap(one[step * place], other[step * place]);
    const int digit = one[step * place];
    if (digit == first) return;
    do {
      place = (place + 1) % side;
    } while (one[step * place] != digit);
  }
}

// Completes a small grid from `cell` on, if that can be done.
bool FillFrom(int cell, AnyGrid& grid, Random& random) {
  if (cell == grid.size()) return true;
  const int side = grid.geometry().side();
  const int first = random.Below(side);
  const unsigned left = DigitsLeftFor(grid, cell);
  for (int i = 0; i < side; ++i) {
    grid[cell] = (first + i) % side + 1;
    if ((left >> (grid[cell] - 1) & 1) != 0 && FillFrom(cell + 1, grid, random)) return true;
  }
  grid[cell] = 0;
  return false;
}

}  // namespace

Grid FillGrid(Random& source) {
  Random random = source;  // a copy stays in registers
  Grid grid{};
  std::array<DigitSet, kUnits> used{};
  std::array<DigitSet, kCells> untried{};
  const auto toggle = [&](int cell) {
    for (const int unit : kUnitsOfCell[cell]) used[unit] ^= DigitBit(grid[cell]);
  };
  for (int cell = 0; cell < kCells; ++cell) {
    const auto [row, column, box] = kUnitsOfCell[cell];
    untried[cell] = kAllDigits & ~(used[row] | used[column] | used[box]);
    while (untried[cell] == 0) toggle(--cell);
    const DigitList& choices = kListOfDigitSet[untried[cell]];
    grid[cell] = choices.digits[random.Below(choices.size)];
    untried[cell] ^= DigitBit(grid[cell]);
    toggle(cell);
  }
  source = random;
  return RandomTransform(source)(grid);
}

AnyGrid FillGrid(Random& random, Geometry geometry) {
  constexpr int kSwapsPerCell = 6;
  if (geometry.IsClassic()) return FillGrid(random);
  const int side = geometry.side();
  // From the pattern, swaps would never reach 10 of the 49 classes of 6x6.
  AnyGrid grid = side < 9 ? AnyGrid(geometry) : PatternedGrid(geometry);
  if (side < 9) FillFrom(0, grid, random);
  for (int left = kSwapsPerCell * geometry.cells(); left > 0; --left) {
    const bool rows = random.Below(2) == 0;
    const int group = rows ? geometry.box_rows : geometry.box_columns;
    const int line = random.Below(side);
    const int partner = line / group * group + random.Below(group);
    const int across = rows ? side : 1;
    SwapAlongCycle(&grid[across * line], &grid[across * partner], rows ? 1 : side, side,
                   random.Below(side));
  }
  return RandomTransform(random, geometry)(grid);
}

}  // namespace ninefold
