// Marks one answer to one puzzle. Any valid solution is correct, so no label is needed.
#ifndef NINEFOLD_ENGINE_SCORING_MARKING_H_
#define NINEFOLD_ENGINE_SCORING_MARKING_H_

#include <array>
#include <cstdint>

#include <optional>
#include "engine/batch/batch_solver.h"
#include "ninefold/types.h"

namespace ninefold {

// An answer gets the first that fits.
enum class Mark : std::uint16_t { kCorrect, kUnreadable, kGivenChanged, kRuleBroken, kBlanksLeft };

// Scripts rely on these.
inline constexpr std::array<const char*, 5> kMarkNames = {"correct", "unreadable", "given-changed",
                                                          "rule-broken", "blanks-left"};

struct Marked {
  Mark mark;
  std::uint16_t blanks;  // of the puzzle
  std::uint16_t right;   // those of them in which the answer agrees with the nearest solution
};

// `verdict` is the puzzle's, with a proof. `answer` is nothing if it could not be read.
Marked MarkAnswer(GridView puzzle, const AnyVerdict& verdict, std::optional<GridView> answer);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SCORING_MARKING_H_
