// If a digit's places in n rows lie in only n columns, no other row can have it in those columns.
// The same holds with rows and columns swapped.
#include "engine/explain/techniques/closed_group.h"
#include "engine/explain/techniques/techniques.h"

namespace ninefold {
namespace {

constexpr Technique kFishBySize[3] = {Technique::kXWing, Technique::kSwordfish,
                                      Technique::kJellyfish};

}  // namespace

std::optional<Step> FindFish(const CandidateGrid& grid) {
  const std::optional<ClosedGroup> group = FindClosedGroup(grid, kFishFamilies);
  if (!group) return std::nullopt;
  Step step = StepOf(kFishBySize[group->size() - 2], grid, kFishFamilies[group->family], *group);
  step.covers = group->family < 9 ? group->taken << 9 : group->taken;
  return step;
}

}  // namespace ninefold
