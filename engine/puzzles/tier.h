// How far a person's techniques have to go to solve a puzzle.
#ifndef NINEFOLD_ENGINE_PUZZLES_TIER_H_
#define NINEFOLD_ENGINE_PUZZLES_TIER_H_

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "ninefold/types.h"

namespace ninefold {

// Each tier may also use those before it.
enum class Tier : std::uint8_t {
  kSingles,  // naked and hidden singles
  kLocked,   // pointing and claiming
  kSubsets,  // naked and hidden pairs, triples and quads
  kFish,     // X-wing, swordfish and jellyfish
  kGuess,    // those do not solve it
};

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

// The simplest tier that solves `puzzle`. Any but kGuess proves that it has exactly one solution.
// Tiers above `hardest` are not tried, which is quicker; a puzzle that needs them gives kGuess.
Tier TierOf(const Grid& puzzle, Tier hardest = Tier::kFish);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_PUZZLES_TIER_H_
