// Patterns that can be seen without pencil marks, because they lead straight to a hidden single.
// Direct claiming, 1.9, is missing: wherever it applies, so does an easier step.
#include <algorithm>

#include "engine/se/patterns/patterns.h"

namespace ninefold::se {
namespace {

// Places the one choice that a constraint has outside `lost`, if that is all it has.
std::optional<Deduction> PlaceSurvivor(const CandidateGrid& grid, Constraint constraint,
                                       Choices lost, int value, std::string_view technique) {
  const Choices left = grid.choices(constraint) & ~lost;
  if (kSizeOfSet[left] != 1) return std::nullopt;
  Deduction step = {value, technique};
  step.placed.Add(kMembers[constraint][std::countr_zero(left)]);
  return step;
}

}  // namespace

std::optional<Deduction> FindDirectPointing(const CandidateGrid& grid) {
  for (int box = 0; box < 9; ++box) {
    for (int digit = 1; digit <= 9; ++digit) {
      const Choices places = grid.choices(PlacesFor(digit, 18 + box));
      if (places == 0) continue;
      const int first = std::countr_zero(places);
      const bool in_row = (places & ~(0007 << first / 3 * 3)) == 0;
      const Choices line = in_row ? 0007 << first / 3 * 3 : 0111 << first % 3;
      if ((places & ~line) != 0) continue;
      for (int away = 1; away <= 2; ++away) {
        const int other = in_row ? box / 3 * 3 + (box + away) % 3 : (box + 3 * away) % 9;
        auto step = PlaceSurvivor(grid, PlacesFor(digit, 18 + other), line, 17, "Direct Pointing");
        if (step) return step;
      }
    }
  }
  return std::nullopt;
}

std::optional<Deduction> FindDirectHiddenSet(const CandidateGrid& grid, int size) {
  for (int unit = 0; unit < kUnits; ++unit) {
    std::array<Choices, 9> scarce;
    int count = 0;
    for (int digit = 1; digit <= 9; ++digit) {
      scarce[count] = grid.choices(PlacesFor(digit, unit));
      count += kSizeOfSet[scarce[count]] - 1U < size + 0U ? 1 : 0;
    }
    // Any two digits of a set have all its places, or there would be a smaller one.
    for (int last = size - 1; last < count; ++last) {
      for (int other = size - 2; other < last; ++other) {
        const Choices taken = scarce[last] | scarce[other];
        if (kSizeOfSet[taken] != size) continue;
        const auto is_inside = [&](Choices places) { return (places & ~taken) == 0; };
        if (size == 3 && std::none_of(scarce.begin(), scarce.begin() + other, is_inside)) continue;
        for (int digit = 1; digit <= 9; ++digit) {
          auto step = PlaceSurvivor(grid, PlacesFor(digit, unit), taken, size == 2 ? 20 : 25,
                                    size == 2 ? "Direct Hidden Pair" : "Direct Hidden Triplet");
          if (step) return step;
        }
      }
    }
  }
  return std::nullopt;
}

}  // namespace ninefold::se
