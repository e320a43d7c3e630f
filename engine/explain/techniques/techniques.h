// The patterns that a person looks for.
#ifndef NINEFOLD_ENGINE_EXPLAIN_TECHNIQUES_TECHNIQUES_H_
#define NINEFOLD_ENGINE_EXPLAIN_TECHNIQUES_TECHNIQUES_H_

#include <array>
#include <optional>
#include <vector>

#include "engine/explain/step.h"

namespace ninefold {

// Places the one choice that a constraint has left, and appends that step.
void TakeSingle(Constraint constraint, CandidateGrid& grid, std::vector<Step>& steps);

// Each gives the first of its kind that removes a candidate, and relies on the simpler ones having
// found nothing.
std::optional<Step> FindLockedCandidates(const CandidateGrid& grid);
std::optional<Step> FindSubset(const CandidateGrid& grid);
std::optional<Step> FindFish(const CandidateGrid& grid);
std::optional<Step> FindWing(const CandidateGrid& grid);

// The simplest first.
inline constexpr std::array kPatternFinders = {FindLockedCandidates, FindSubset, FindFish,
                                               FindWing};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_EXPLAIN_TECHNIQUES_TECHNIQUES_H_
