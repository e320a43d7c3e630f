// Searches for the puzzles that cost one solver most, with the climb that makes `extreme` puzzles.
//
//   survey the start puzzles -> climb from each of the dearest -> measure the peaks afresh
//
// The last step matters: a peak was chosen for its high reading, so that reading is too high.
#ifndef NINEFOLD_BENCH_HUNT_H_
#define NINEFOLD_BENCH_HUNT_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "bench/measure.h"
#include "bench/probe.h"

namespace ninefold::bench {

struct HuntGoal {
  std::size_t count = 10;
  double seconds = 30;
  bool by_guesses = false;  // or by time
};

struct HuntResult {
  std::vector<TypicalCost> found;  // the dearest first; each has one solution
  TypicalCost median = {};         // of the start puzzles that were surveyed
  std::size_t surveyed = 0;
  std::uint64_t tried = 0;
  std::optional<Fault> fault = {};  // it ended the hunt
};

// A request to stop ends it early, with what it has.
absl::StatusOr<HuntResult> Hunt(Runner& runner, const Contender& solver, const PuzzleSet& starts,
                                const HuntGoal& goal, const Settings& settings,
                                const Progress& progress = {});

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_HUNT_H_
