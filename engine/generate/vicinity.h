// Lists the neighbours of many puzzles, one of each equivalence class, round after round.
#ifndef NINEFOLD_ENGINE_GENERATE_VICINITY_H_
#define NINEFOLD_ENGINE_GENERATE_VICINITY_H_

#include <cstdint>
#include <functional>

#include "absl/status/status.h"
#include "absl/types/span.h"
#include "engine/generate/neighbours.h"

namespace ninefold {

// A minute or two of one core.
inline constexpr double kDefaultMaxGrids = 1e9;

struct VicinityRequest {
  Move move = {};
  bool minimal = false;                 // keep only minimal puzzles
  std::uint64_t rounds = 1;             // each searches around what the one before found
  double max_grids = kDefaultMaxGrids;  // that the moves from one puzzle may make
  Isa isa = BestIsa();
};

struct VicinityPart {
  absl::Span<const Neighbour> found;  // these and their parents last for the call
  std::uint64_t round;                // from 1
  double done;                        // the share of this round
};

// Takes the parts in order, and may stop the work by returning an error. It is called on the
// caller's thread several times a second, with no puzzles if none was found.
using VicinitySink = std::function<absl::Status(const VicinityPart&)>;

// A senseless or absurd request is InvalidArgument.
absl::Status CheckVicinityRequest(absl::Span<const Grid> puzzles, const VicinityRequest& request);

// Gives no class twice, and none that is in `puzzles`. These need not have one solution. Uses the
// threads of the current oneTBB arena. Checks the request first.
absl::Status SearchVicinity(absl::Span<const Grid> puzzles, const VicinityRequest& request,
                            const VicinitySink& sink);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_GENERATE_VICINITY_H_
