// What to measure, and for how long.
#ifndef NINEFOLD_BENCH_SETTINGS_H_
#define NINEFOLD_BENCH_SETTINGS_H_

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/harness/attempt.h"
#include "engine/solvers/registry.h"

namespace ninefold::bench {

// Without a budget of the user's. A guess costs the other variants about as much as a hundred
// placements cost the two that search in row order.
inline constexpr std::uint64_t kLessonBudget = 5'000'000;
inline constexpr std::uint64_t kGuessBudget = 50'000;

// Puzzles in a repetition, by corpus checksum and solver name.
using BatchSizes = std::map<std::pair<std::string, std::string>, std::size_t>;

// What counts instructions. The two give different counts for the same work.
enum class Counter { kCpu, kValgrind };

struct Settings {
  std::uint64_t seed = 1;
  std::size_t repetitions = 20;  // at least 2
  double seconds = 0.2;          // for one solver on one corpus, over all repetitions
  std::size_t sample = 10'000;   // the most puzzles that are taken from a corpus; 0 for all
  std::optional<std::uint64_t> budget = {};
  bool any = false;       // stop at the first solution
  bool as_given = false;  // no transforms
  Isa isa = BestIsa();
  double timeout = kDefaultTimeout;
  std::string label = {};  // the user's

  // Solvers are known by their place in the run's list.
  bool reference = true;                  // the first is `reference`, and all are compared with it
  std::optional<std::size_t> rival = {};  // the others are compared with this one too

  // The time that `reference` gets, over that of another solver. Every ratio to it depends on its
  // sample, and it gets through the fewest puzzles.
  double reference_share = 8;

  bool latency = true;
  bool batches = true;
  int most_threads = 1;  // 1 leaves out the scaling with threads
  bool memory = false;   // of outside solvers

  std::vector<std::size_t> itemised = {};  // the solvers whose cost on each puzzle is wanted
  bool every_puzzle = false;               // of the sample, however long that takes
  bool rate_every_puzzle = false;          // and not only the slowest few

  bool same_grids = false;       // for the rival and the others, even if lanes stay idle
  bool insist_on_sizes = false;  // use `earlier_sizes` even if a speed has changed very much

  std::vector<std::size_t> counted = {};  // the solvers whose instructions are wanted
  std::optional<Counter> counter = {};    // by default, the CPU's if it has one

  // Repetitions are added for up to `extra_seconds`, while the interval of an answer reaches
  // further than the share `precision` from its figure, or holds a slowdown of `threshold`.
  std::optional<double> precision = {};
  std::optional<double> threshold = {};
  double extra_seconds = 60;

  // An earlier run's. With the same seed, they make this run time the very same grids.
  BatchSizes earlier_sizes = {};
  std::map<std::string, std::size_t> earlier_counted = {};  // puzzles, by corpus checksum
};

// What a solver is asked about cases like `item`. `variant` is null for an outside one. Pencil
// marks and large grids can need millions of guesses, and `auto` and `sat` are built to finish
// them.
inline Question QuestionFor(const Variant* variant, const Settings& settings, const Case& item) {
  Question question = {.limit = settings.any ? 1U : 2U};
  if (variant == nullptr) return question;
  const bool finishes = variant == &AutoVariant() || variant->name == "sat";
  if (finishes && !settings.budget && (item.marks || item.puzzle.geometry().side() > 9)) {
    return question;
  }
  question.budget = settings.budget.value_or(variant->lesson ? kLessonBudget : kGuessBudget);
  return question;
}

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_SETTINGS_H_
