// Estimates with 95% intervals, from repetitions that were taken in pairs.
#ifndef NINEFOLD_BENCH_STATISTICS_H_
#define NINEFOLD_BENCH_STATISTICS_H_

#include <cstddef>
#include <vector>

#include "absl/types/span.h"

namespace ninefold::bench {

struct Estimate {
  double value;
  double low;
  double high;

  Estimate Inverse() const { return {1 / value, 1 / high, 1 / low}; }
  bool Holds(double figure) const { return low <= figure && figure < high; }
};

// Of two independent estimates.
Estimate Product(const Estimate& a, const Estimate& b);

// The factor that turns a standard error into half of a 95% interval. `degrees` is at least 1.
double StudentT95(std::size_t degrees);

// sum(above) / sum(below), for two or more pairs of positive numbers. Totals give a hard puzzle the
// weight that it has in a real run. The interval is the jackknife's, on the logarithm, with room
// on one side for puzzles harder than any that were drawn.
Estimate RatioOfTotals(absl::Span<const double> above, absl::Span<const double> below);

// Fewer pairs than this cannot reach 95% by their ranks.
inline constexpr std::size_t kFewestRankedPairs = 6;

// The typical above[i] / below[i]: the Hodges-Lehmann estimate on the logarithms, with Wilcoxon's
// exact interval. A few repetitions that were interrupted do not move it.
Estimate TypicalRatio(absl::Span<const double> above, absl::Span<const double> below);

// The smallest value that `percent` of the values do not exceed. `values` is not empty.
double Percentile(std::vector<double> values, int percent);

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_STATISTICS_H_
