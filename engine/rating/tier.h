// How far a person's techniques have to go to solve a puzzle.
#ifndef NINEFOLD_ENGINE_RATING_TIER_H_
#define NINEFOLD_ENGINE_RATING_TIER_H_

#include <array>
#include <optional>
#include <string_view>

#include <vector>
#include "absl/types/span.h"
#include "engine/solvers/isa.h"
#include "ninefold/rating.h"

namespace ninefold {

// In the order of the enumeration.
inline constexpr std::array<std::string_view, 5> kTierNames = {"singles", "locked", "subsets",
                                                               "fish", "guess"};

constexpr std::string_view TierName(Tier tier) { return kTierNames[static_cast<int>(tier)]; }

constexpr std::optional<Tier> ParseTier(std::string_view name) {
  for (int tier = 0; tier <= static_cast<int>(Tier::kGuess); ++tier) {
    if (kTierNames[tier] == name) return static_cast<Tier>(tier);
  }
  return std::nullopt;
}

// The simplest tier that solves each puzzle. Any but kGuess proves that it has exactly one
// solution. Tiers above `hardest` are not tried, which is quicker; a puzzle that needs them gives
// kGuess. A thousand at once cost far less each than one alone.
std::vector<Tier> TiersOf(absl::Span<const Grid> puzzles, Tier hardest = Tier::kFish,
                          Isa isa = BestIsa());

inline Tier TierOf(const Grid& puzzle, Tier hardest = Tier::kFish) {
  return TiersOf({&puzzle, 1}, hardest)[0];
}

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_RATING_TIER_H_
