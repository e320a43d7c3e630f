// Prints each puzzle's rating, or keeps the rows whose rating is as asked.
#ifndef NINEFOLD_ENGINE_DATASETS_JOBS_RATE_H_
#define NINEFOLD_ENGINE_DATASETS_JOBS_RATE_H_

#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "engine/lookahead/depth.h"
#include "engine/pipeline/pipeline.h"
#include "engine/rating/rating.h"

namespace ninefold {

// Inclusive.
struct RatingBounds {
  std::optional<double> min;
  std::optional<double> max;

  bool IsSet() const { return min || max; }
};

// With anything set, only a puzzle with exactly one solution can pass.
struct RatingFilter {
  std::vector<Tier> tiers;
  RatingBounds score;
  RatingBounds depth;
  RatingBounds se;

  bool IsSet() const { return !tiers.empty() || score.IsSet() || depth.IsSet() || se.IsSet(); }
};

// The ratings that are printed only when asked for, or filtered by.
struct ExtraRatings {
  bool depth = false;
  bool se = false;
};

// Must outlive the job that it sets up.
class Rater {
 public:
  struct Counts {
    // A filter stops rating a puzzle once it is decided, so it leaves these two at 0.
    std::array<std::uint64_t, kTierNames.size()> tiers{};
    std::array<std::uint64_t, kDeepest + 1> depths{};
    std::uint64_t unrated = 0;  // no solution, or several
    std::uint64_t gave_up = 0;
    std::uint64_t kept = 0;
  };

  Rater(const SolverChoice& solver, RatingFilter filter, ExtraRatings extras)
      : solver_(solver),
        filter_(std::move(filter)),
        extras_{extras.depth || filter_.depth.IsSet(), extras.se || filter_.se.IsSet()} {}

  // For a job with one output.
  void SetUp(Job& job);

  const Counts& counts() const { return counts_; }

 private:
  class Grader;

  SolverChoice solver_;
  RatingFilter filter_;
  ExtraRatings extras_;
  Counts counts_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_JOBS_RATE_H_
