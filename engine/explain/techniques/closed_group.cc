#include "engine/explain/techniques/closed_group.h"

#include <algorithm>

namespace ninefold {
namespace {

// Looks in one family for groups of at most `largest`, and lowers that with each that it finds.
void ImproveGroup(const CandidateGrid& grid, const ConstraintFamily& family, int index, int largest,
                  std::optional<ClosedGroup>& best) {
  std::array<std::uint8_t, 9> sizes;
  int open = 0;
#pragma GCC unroll 9
  for (int i = 0; i < 9; ++i) {
    sizes[i] = kSizeOfSet[grid.choices(family[i])];
    open += sizes[i] != 0 ? 1 : 0;
  }
  largest = std::min(largest, open / 2);
  if (largest < 2) return;

  // Every group that has at most `largest` choices, made by adding one member after another.
  struct Partial {
    std::uint16_t members;
    Choices taken;
  };
  std::array<Partial, 513> groups;
  groups[0] = {0, 0};
  int count = 1;
  std::array<std::uint8_t, 9> small;
  int smalls = 0;
#pragma GCC unroll 9
  for (int i = 0; i < 9; ++i) {
    small[smalls] = i;
    smalls += sizes[i] - 1U < static_cast<unsigned>(largest) ? 1 : 0;
  }
  largest = std::min(largest, smalls);
  if (largest < 2) return;
  for (int s = 0; s < smalls; ++s) {
    const Choices choices = grid.choices(family[small[s]]);
    for (int k = 0, before = count; k < before; ++k) {
      const Partial grown =
          groups[count] = {static_cast<std::uint16_t>(groups[k].members | 1 << small[s]),
                           static_cast<Choices>(groups[k].taken | choices)};
      const int size = kSizeOfSet[grown.taken];
      count += size <= largest ? 1 : 0;
      if (size != kSizeOfSet[grown.members] || size > largest) continue;
      Choices wanted_by_others = 0;
      ForEachBit(kAllDigits ^ grown.members,
                 [&](int i) { wanted_by_others |= grid.choices(family[i]); });
      if ((wanted_by_others & grown.taken) == 0) continue;
      best = {index, grown.members, grown.taken};
      largest = size - 1;
    }
  }
}

}  // namespace

std::optional<ClosedGroup> FindClosedGroup(const CandidateGrid& grid,
                                           absl::Span<const ConstraintFamily> families) {
  std::optional<ClosedGroup> best;
  for (int index = 0; index < std::ssize(families) && !(best && best->size() == 2); ++index) {
    ImproveGroup(grid, families[index], index, best ? best->size() - 1 : 4, best);
  }
  return best;
}

Step StepOf(Technique technique, const CandidateGrid& grid, const ConstraintFamily& family,
            const ClosedGroup& group) {
  Step step = {technique};
  for (int member = 0; member < 9; ++member) {
    const Constraint constraint = family[member];
    if ((group.members >> member & 1) != 0) {
      step.premises.push_back({constraint, grid.choices(constraint)});
    } else {
      ForEachBit(grid.choices(constraint) & group.taken,
                 [&](int i) { step.eliminations.push_back(kMembers[constraint][i]); });
    }
  }
  std::sort(step.eliminations.begin(), step.eliminations.end());
  return step;
}

}  // namespace ninefold
