// How hard a puzzle is, as `ninefold rate` says.
#ifndef NINEFOLD_RATING_H_
#define NINEFOLD_RATING_H_

#include <cstdint>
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

struct Rating {
  Status status;  // only a kUnique puzzle is rated; the others have kGuess and 0
  Tier tier;
  int clues;
  int score;
};

// On Sudoku Explainer's scale, such as 7.1.
struct SeRating {
  Status status;               // only a kUnique puzzle is rated; the others have 0 and no technique
  double rating;               // the hardest step
  double pearl;                // the hardest step up to the first placement
  double diamond;              // the first step
  std::string_view technique;  // Explainer's name for the hardest step; it is always valid
};

}  // namespace ninefold

#endif  // NINEFOLD_RATING_H_
