// A pivot sees two pincers, one with the digits xz and one with yz.
//
//   XY-wing    The pivot has xy. Either makes a pincer z, so no cell that sees both pincers is z.
//   XYZ-wing   The pivot has xyz. One of the three is z, so no cell that sees all three is.
#include "engine/core/grid.h"
#include "engine/explain/techniques/techniques.h"

namespace ninefold {
namespace {

bool Sees(int a, int b) {
  return a != b && (RowOf(a) == RowOf(b) || ColumnOf(a) == ColumnOf(b) || BoxOf(a) == BoxOf(b));
}

std::optional<Step> WingOf(const CandidateGrid& grid, int pivot, int one, int other) {
  const auto premise = [&](int cell) {
    return Premise{DigitsFor(cell), grid.choices(DigitsFor(cell))};
  };
  const DigitSet z = premise(one).choices & premise(other).choices;
  const bool in_pivot = (premise(pivot).choices & z) != 0;
  Step step = {in_pivot ? Technique::kXyzWing : Technique::kXyWing};
  for (const int cell : kPeersOfCell[one]) {
    const Candidate candidate = CandidateAt(cell, LowestDigit(z));
    if (grid.open().Has(candidate) && Sees(cell, other) && (!in_pivot || Sees(cell, pivot))) {
      step.eliminations.push_back(candidate);
    }
  }
  if (step.eliminations.empty()) return std::nullopt;
  step.premises = {premise(pivot), premise(one), premise(other)};
  return step;
}

}  // namespace

std::optional<Step> FindWing(const CandidateGrid& grid) {
  const auto digits = [&](int cell) { return grid.choices(DigitsFor(cell)); };
  for (const int size : {2, 3}) {
    for (int pivot = 0; pivot < kCells; ++pivot) {
      if (kSizeOfSet[digits(pivot)] != size) continue;
      std::array<std::uint8_t, 20> pincers;
      int count = 0;
      for (const int peer : kPeersOfCell[pivot]) {
        pincers[count] = peer;
        count += static_cast<int>(kSizeOfSet[digits(peer)] == 2) &
                 static_cast<int>(kSizeOfSet[digits(peer) & digits(pivot)] == size - 1);
      }
      for (int i = 0; i < count; ++i) {
        for (int j = i + 1; j < count; ++j) {
          const DigitSet xy = digits(pincers[i]) ^ digits(pincers[j]);
          if (kSizeOfSet[xy] != 2 || (xy & ~digits(pivot)) != 0) continue;
          if (auto step = WingOf(grid, pivot, pincers[i], pincers[j])) return step;
        }
      }
    }
  }
  return std::nullopt;
}

}  // namespace ninefold
