// What to measure, and for how long.
#ifndef NINEFOLD_BENCH_SETTINGS_H_
#define NINEFOLD_BENCH_SETTINGS_H_

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "engine/solvers/isa.h"

namespace ninefold::bench {

// Without a budget of the user's. A guess costs the other variants about as much as a hundred
// placements cost the two that search in row order.
inline constexpr std::uint64_t kLessonBudget = 5'000'000;
inline constexpr std::uint64_t kGuessBudget = 50'000;

// Puzzles in a repetition, by corpus checksum and solver name.
using BatchSizes = std::map<std::pair<std::string, std::string>, std::size_t>;

struct Settings {
  std::uint64_t seed = 1;
  std::size_t repetitions = 20;  // at least 2
  double seconds = 0.2;          // for one solver on one corpus, over all repetitions
  std::size_t sample = 10'000;   // the most puzzles that are taken from a corpus; 0 for all
  std::optional<std::uint64_t> budget = {};
  bool any = false;  // stop at the first solution
  Isa isa = BestIsa();

  // The solver that the others are compared with, besides `reference`.
  std::optional<std::size_t> rival = {};

  bool latency = true;
  bool batches = true;
  int most_threads = 1;  // 1 leaves out the scaling with threads

  // An earlier run's. With the same seed, they make this run time the very same grids.
  BatchSizes earlier_sizes = {};
};

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_SETTINGS_H_
