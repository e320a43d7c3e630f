#include "engine/generate/fill.h"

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

}  // namespace

Grid FillGrid(Random& random) {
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
  return RandomTransform(random)(grid);
}

}  // namespace ninefold
