// Prints each puzzle's rating, or keeps the rows whose rating is as asked.
#ifndef NINEFOLD_ENGINE_DATASETS_RATER_H_
#define NINEFOLD_ENGINE_DATASETS_RATER_H_

#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "engine/pipeline/pipeline.h"
#include "engine/puzzles/rating.h"

namespace ninefold {

// With anything set, only a puzzle with exactly one solution can pass.
struct RatingFilter {
  std::vector<Tier> tiers;
  std::optional<double> min_score;
  std::optional<double> max_score;

  bool IsSet() const { return !tiers.empty() || min_score || max_score; }
  bool Passes(const Rating& rating) const;
};

// Must outlive the job that it sets up.
class Rater {
 public:
  struct Counts {
    std::array<std::uint64_t, kTierNames.size()> tiers{};
    std::uint64_t unrated = 0;  // no solution, or several
    std::uint64_t gave_up = 0;
    std::uint64_t kept = 0;
  };

  Rater(const SolverChoice& solver, RatingFilter filter)
      : solver_(solver), filter_(std::move(filter)) {}

  // For a job with one output.
  void SetUp(Job& job);

  const Counts& counts() const { return counts_; }

 private:
  class Grader;

  SolverChoice solver_;
  RatingFilter filter_;
  Counts counts_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_RATER_H_
