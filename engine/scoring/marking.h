// Marks one answer to one puzzle. Any valid solution is correct, so no label is needed.
#ifndef NINEFOLD_ENGINE_SCORING_MARKING_H_
#define NINEFOLD_ENGINE_SCORING_MARKING_H_

#include <array>
#include <cstdint>

#include "ninefold/types.h"

namespace ninefold {

// An answer gets the first that fits.
enum class Mark : std::uint8_t { kCorrect, kUnreadable, kGivenChanged, kRuleBroken, kBlanksLeft };

// Scripts rely on these.
inline constexpr std::array<const char*, 5> kMarkNames = {"correct", "unreadable", "given-changed",
                                                          "rule-broken", "blanks-left"};

struct Marked {
  Mark mark;
  std::uint8_t blanks;  // of the puzzle
  std::uint8_t right;   // those of them in which the answer agrees with the nearest solution
};

// `verdict` is the puzzle's, with a proof. `answer` is null if it could not be read.
Marked MarkAnswer(const Grid& puzzle, const Verdict& verdict, const Grid* answer);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SCORING_MARKING_H_
