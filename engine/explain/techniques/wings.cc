// A pivot sees two pincers, one with the digits xz and one with yz.
//
//   XY-wing    The pivot has xy. Either makes a pincer z, so no cell that sees both pincers is z.
//   XYZ-wing   The pivot has xyz. One of the three is z, so no cell that sees all three is.
#include "engine/core/cell_mask.h"
#include "engine/core/grid.h"
#include "engine/explain/techniques/techniques.h"

namespace ninefold {
namespace {

Step WingOf(Technique technique, const CandidateGrid& grid, std::array<int, 3> cells, int z,
            CellMask victims) {
  Step step = {technique};
  for (const int cell : cells) {
    step.premises.push_back({DigitsFor(cell), grid.choices(DigitsFor(cell))});
  }
  while (victims != 0) step.eliminations.push_back(CandidateAt(TakeCell(victims), z));
  return step;
}

}  // namespace

std::optional<Step> FindWing(const CandidateGrid& grid) {
  const auto digits = [&](int cell) { return grid.choices(DigitsFor(cell)); };
  std::array<CellMask, 10> with_digit{};
  std::array<CellMask, 10> of_size{};
  for (int digit = 1; digit <= 9; ++digit) {
    for (int row = 8; row >= 0; --row) {
      with_digit[digit] = with_digit[digit] << 9 | grid.choices(PlacesFor(digit, row));
    }
  }
  for (int cell = 0; cell < kCells; ++cell) of_size[kSizeOfSet[digits(cell)]] |= MaskOfCell(cell);

  // The cells with the lower digit of a pair, and those with the higher.
  const auto holding = [&](unsigned pair) {
    return std::pair(with_digit[LowestDigit(pair | DigitBit(9))], with_digit[std::bit_width(pair)]);
  };

  std::optional<Step> xyz_wing;
  for (CellMask pairs = of_size[2]; pairs != 0;) {
    const int one = TakeCell(pairs);
    const auto [with_low, with_high] = holding(digits(one));
    for (CellMask others = pairs & (with_low ^ with_high); others != 0;) {
      const int other = TakeCell(others);
      const DigitSet xy = digits(one) ^ digits(other);
      const int z = LowestDigit(digits(one) & digits(other));
      const CellMask see_both = kMaskOfPeers[one] & kMaskOfPeers[other];
      const CellMask victims = see_both & with_digit[z];
      const auto [with_x, with_y] = holding(xy);
      CellMask pivots = see_both & with_x & with_y & (of_size[2] | (of_size[3] & victims));
      while (pivots != 0 && victims != 0) {
        const int pivot = TakeCell(pivots);
        if (digits(pivot) == xy) {
          return WingOf(Technique::kXyWing, grid, {pivot, one, other}, z, victims);
        }
        if (const CellMask near = victims & kMaskOfPeers[pivot]; near != 0 && !xyz_wing) {
          xyz_wing = WingOf(Technique::kXyzWing, grid, {pivot, one, other}, z, near);
        }
      }
    }
  }
  return xyz_wing;
}

}  // namespace ninefold
