// List the ways to fill two or three cells. A way is excluded if it repeats a digit among cells
// that see each other, or takes all the digits of an excluder, which is a small cell that sees them
// all. A candidate that is in no other way is removed. Explainer wants at least two excluders.
#include "engine/se/patterns/patterns.h"

namespace ninefold::se {
namespace {

template <int kSize>
std::optional<Deduction> Exclude(const CellView& view, const std::array<int, kSize>& cells,
                                 CellMask excluders) {
  ShortList<DigitSet, 20> sets;
  while (excluders != 0) sets.push_back(view.DigitsOf(TakeCell(excluders)));
  const auto sees = [&](int a, int b) -> DigitSet {
    return HasCell(kMaskOfPeers[cells[a]], cells[b]) ? kAllDigits : 0;
  };
  // What the last cell can be, once the others have taken some digits.
  const auto endings = [&](DigitSet taken, DigitSet seen) {
    DigitSet digits = view.DigitsOf(cells[kSize - 1]) & ~seen;
    for (const DigitSet set : sets) {
      const DigitSet left = set & ~taken;
      digits &= left == 0 ? 0 : kSizeOfSet[left] == 1 ? ~left : kAllDigits;
    }
    return digits;
  };
  std::array<DigitSet, kSize> possible{};
  ForEachBit(view.DigitsOf(cells[0]), [&](int i) {
    const DigitSet a = 1 << i;
    if constexpr (kSize == 2) {
      const DigitSet last = endings(a, a & sees(0, 1));
      possible[0] |= last != 0 ? a : 0;
      possible[1] |= last;
    } else {
      ForEachBit(view.DigitsOf(cells[1]) & ~(a & sees(0, 1)), [&](int j) {
        const DigitSet b = 1 << j;
        const DigitSet last = endings(a | b, (a & sees(0, 2)) | (b & sees(1, 2)));
        possible[0] |= last != 0 ? a : 0;
        possible[1] |= last != 0 ? b : 0;
        possible[2] |= last;
      });
    }
  });
  std::optional<Deduction> step;
  for (int i = 0; i < kSize; ++i) {
    if (possible[i] == view.DigitsOf(cells[i])) continue;
    if (!step && kSize == 2) step = {62, "Aligned Pair Exclusion"};
    if (!step) step = {75, "Aligned Triplet Exclusion"};
    view.Remove(MaskOfCell(cells[i]), ~possible[i], *step);
  }
  return step;
}

// Tries each pair of `cells` that has two of `excluders` in common, in Explainer's order.
template <class Try>
std::optional<Deduction> FirstOfPairs(CellMask cells, CellMask excluders, Try try_pair) {
  for (CellMask seconds = cells; seconds != 0;) {
    const int second = TakeCell(seconds);
    for (CellMask firsts = cells & (MaskOfCell(second) - 1); firsts != 0;) {
      const int first = TakeCell(firsts);
      const CellMask common = excluders & kMaskOfPeers[first] & kMaskOfPeers[second];
      if (!HasSeveral(common)) continue;
      if (auto step = try_pair(first, second, common)) return step;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Deduction> FindAlignedPair(const CellView& view) {
  // A digit that fewer than three excluders remove would have been removed by a wing.
  CellMask suspects = 0;
  for (int digit = 1; digit <= 9; ++digit) {
    std::array<CellMask, 3> seen{};  // at least once, twice and three times
    for (CellMask cells = view.bivalue & view.with_digit[digit]; cells != 0;) {
      const CellMask peers = kMaskOfPeers[TakeCell(cells)] & view.open;
      seen = {seen[0] | peers, seen[1] | (seen[0] & peers), seen[2] | (seen[1] & peers)};
    }
    if (HasSeveral(seen[2]) && (seen[2] & view.with_digit[digit]) != 0) suspects |= seen[2];
  }
  return FirstOfPairs(suspects, view.bivalue, [&](int first, int second, CellMask excluders) {
    return Exclude<2>(view, {first, second}, excluders);
  });
}

std::optional<Deduction> FindAlignedTriplet(const CellView& view) {
  const CellMask small = view.bivalue | view.trivalue;
  const auto try_pair = [&](int first, int second, CellMask common) -> std::optional<Deduction> {
    // The third cell is an excluder of the first or the second, and sees two that both see.
    CellMask once = 0;
    CellMask thirds = 0;
    for (CellMask cells = common; cells != 0;) {
      const CellMask peers = kMaskOfPeers[TakeCell(cells)];
      thirds |= once & peers;
      once |= peers;
    }
    thirds &= small & ~MaskOfCell(first) & ~MaskOfCell(second);
    for (const int cell : {first, second}) {
      for (const int kind : kUnitOrder) {
        const CellMask unit = kMaskOfUnit[kUnitsOfCell[cell][kind]];
        for (CellMask cells = thirds & unit; cells != 0;) {
          const int third = TakeCell(cells);
          auto step = Exclude<3>(view, {first, second, third}, common & kMaskOfPeers[third]);
          if (step) return step;
        }
        thirds &= ~unit;
      }
    }
    return std::nullopt;
  };
  return FirstOfPairs(view.open, small, try_pair);
}

}  // namespace ninefold::se
