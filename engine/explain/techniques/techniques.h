// The patterns that a person looks for. Each function gives the first of its kind that makes
// progress, and relies on the simpler ones having found nothing.
#ifndef NINEFOLD_ENGINE_EXPLAIN_TECHNIQUES_TECHNIQUES_H_
#define NINEFOLD_ENGINE_EXPLAIN_TECHNIQUES_TECHNIQUES_H_

#include <array>
#include <optional>

#include "engine/explain/step.h"

namespace ninefold {

std::optional<Step> FindSingle(const CandidateGrid& grid);
std::optional<Step> FindLockedCandidates(const CandidateGrid& grid);
std::optional<Step> FindSubset(const CandidateGrid& grid);
std::optional<Step> FindFish(const CandidateGrid& grid);
std::optional<Step> FindWing(const CandidateGrid& grid);

// The simplest first.
inline constexpr std::array kPatternFinders = {FindSingle, FindLockedCandidates, FindSubset,
                                               FindFish, FindWing};

// The step for a constraint that has one choice left.
Step SingleOf(const CandidateGrid& grid, Constraint constraint);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_EXPLAIN_TECHNIQUES_TECHNIQUES_H_
