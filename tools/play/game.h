// What the game asks of the engine. A board is the givens together with the player's entries.
#ifndef NINEFOLD_TOOLS_PLAY_GAME_H_
#define NINEFOLD_TOOLS_PLAY_GAME_H_

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "ninefold/types.h"

namespace ninefold {

// Easy, medium and hard have as many givens as those difficulties of `generate`, and easy needs
// only singles. An expert puzzle is minimal, and needs more than singles and locked candidates.
absl::StatusOr<Grid> NewPuzzle(const std::string& level, std::uint64_t seed);

// As `solve` would, but with bounded work: past that, it is an error.
absl::StatusOr<Verdict> JudgeBoard(const Grid& board);

// Entries without which the board has a solution again. If `puzzle` has only one solution, they
// are exactly those that differ from it.
absl::StatusOr<std::vector<int>> FindMistakes(const Grid& puzzle, const Grid& board);

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_PLAY_GAME_H_
