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

template <int kCount>
CellMask SeenByAtLeast(CellMask cells) {
  std::array<CellMask, kCount> seen{};  // once, twice and so on
  while (cells != 0) {
    const CellMask peers = kMaskOfPeers[TakeCell(cells)];
    for (int i = kCount - 1; i > 0; --i) seen[i] |= seen[i - 1] & peers;
    seen[0] |= peers;
  }
  return seen.back();
}

// A quick test. If a triplet removes more than a pair would, then two of its cells have no digit
// that is neither an excluder's nor a neighbour's in the triplet.
bool MayExclude(const CellView& view, const std::array<int, 3>& cells, CellMask excluders) {
  const DigitSet excluded = view.DigitsIn(excluders);
  std::array<DigitSet, 3> covered = {excluded, excluded, excluded};
#pragma GCC unroll 3
  for (int i = 0; i < 3; ++i) {
    const int j = (i + 1) % 3;
    const DigitSet seen = HasCell(kMaskOfPeers[cells[i]], cells[j]) ? kAllDigits : 0;
    covered[i] |= view.DigitsOf(cells[j]) & seen;
    covered[j] |= view.DigitsOf(cells[i]) & seen;
  }
  int bound = 0;
  for (int i = 0; i < 3; ++i) bound += (view.DigitsOf(cells[i]) & ~covered[i]) == 0 ? 1 : 0;
  return bound >= 2;
}

// Explainer takes the third cell from the units of the first, and then from those of the second.
int RankOfThird(const std::array<int, 3>& cells) {
  int rank = 0;
  while (!HasCell(kMaskOfUnit[kUnitsOfCell[cells[rank / 3]][kUnitOrder[rank % 3]]], cells[2])) {
    ++rank;
  }
  return rank;
}

// Tries each pair of `cells` that has two of `excluders` in common, in Explainer's order.
template <class Try>
std::optional<Deduction> FirstOfPairs(CellMask cells, CellMask excluders, Try try_pair) {
  for (CellMask seconds = cells; seconds != 0;) {
    const int second = TakeCell(seconds);
    const CellMask near = excluders & kMaskOfPeers[second];
    for (CellMask firsts = cells & (MaskOfCell(second) - 1) & SeenByAtLeast<2>(near);
         firsts != 0;) {
      const int first = TakeCell(firsts);
      if (auto step = try_pair(first, second, near & kMaskOfPeers[first])) return step;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Deduction> FindAlignedPair(const CellView& view) {
  // To remove a digit, bivalue cells that have it must cover the rest of the other cell. It takes
  // three of them, or a wing would have done it.
  CellMask suspects = 0;
  for (int digit = 1; digit <= 9; ++digit) {
    const CellMask excluders = view.bivalue & view.with_digit[digit];
    const CellMask near = SeenByAtLeast<3>(excluders) & view.open;
    if (!HasSeveral(near)) continue;
    for (CellMask others = near & ~view.bivalue; others != 0;) {
      const int other = TakeCell(others);
      if ((view.DigitsOf(other) & ~view.DigitsIn(excluders & kMaskOfPeers[other])) != 0) continue;
      suspects |= MaskOfCell(other) | (near & view.with_digit[digit]);
    }
  }
  return FirstOfPairs(suspects, view.bivalue, [&](int first, int second, CellMask excluders) {
    return Exclude<2>(view, {first, second}, excluders);
  });
}

std::optional<Deduction> FindAlignedTriplet(const CellView& view, CellMask changed) {
  const CellMask small = view.bivalue | view.trivalue;
  const auto try_pair = [&](int first, int second, CellMask common) -> std::optional<Deduction> {
    // The third cell is small, sees the first or the second, and sees two of their excluders.
    const CellMask pair = MaskOfCell(first) | MaskOfCell(second);
    CellMask thirds = small & ~pair & (kMaskOfPeers[first] | kMaskOfPeers[second]);
    if (((pair | common | thirds) & changed) == 0) return std::nullopt;
    thirds &= SeenByAtLeast<2>(common);
    // Some triplets have been tried, with the first or the second as their third cell.
    const bool aligned = HasCell(kMaskOfPeers[first], second);
    for (const int cell : {first, second}) {
      if (!HasCell(small, cell)) continue;
      thirds &= ~((MaskOfCell(cell) - 1) & (aligned ? kMaskOfAllCells : kMaskOfPeers[cell]));
    }

    std::optional<Deduction> best;
    int best_rank = 0;
    while (thirds != 0) {
      const int third = TakeCell(thirds);
      const CellMask excluders = common & kMaskOfPeers[third];
      if (((pair | excluders | MaskOfCell(third)) & changed) == 0) continue;
      const std::array cells = {first, second, third};
      if (!MayExclude(view, cells, excluders)) continue;
      const std::optional<Deduction> step = Exclude<3>(view, cells, excluders);
      if (!step || (best && best_rank <= RankOfThird(cells))) continue;
      best = step;
      best_rank = RankOfThird(cells);
    }
    return best;
  };
  return FirstOfPairs(view.open, small, try_pair);
}

}  // namespace ninefold::se
