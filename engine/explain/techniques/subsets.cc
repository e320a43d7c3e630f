// In one unit, n cells that have only n digits between them are a naked subset, and n digits that
// have only n places a hidden one.
#include "engine/explain/techniques/closed_group.h"
#include "engine/explain/techniques/techniques.h"

namespace ninefold {
namespace {

constexpr Technique kSubsetsBySize[3][2] = {{Technique::kNakedPair, Technique::kHiddenPair},
                                            {Technique::kNakedTriple, Technique::kHiddenTriple},
                                            {Technique::kNakedQuad, Technique::kHiddenQuad}};

}  // namespace

std::optional<Step> FindSubset(const CandidateGrid& grid) {
  const std::optional<ClosedGroup> group = FindClosedGroup(grid, kSubsetFamilies);
  if (!group) return std::nullopt;
  Step step = StepOf(kSubsetsBySize[group->size() - 2][group->family / kUnits], grid,
                     kSubsetFamilies[group->family], *group);
  if (group->family < kUnits) step.covers = 1U << group->family;
  return step;
}

}  // namespace ninefold
