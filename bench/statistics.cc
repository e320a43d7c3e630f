#include "bench/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ninefold::bench {
namespace {

// The largest k for which the signed-rank sum of n pairs is at most k with a chance of 2.5% or
// less.
std::size_t SignedRankLimit(std::size_t n) {
  std::vector<double> chance(n * (n + 1) / 4 + 1);
  chance[0] = 1;
  for (std::size_t rank = 1; rank <= n; ++rank) {
    for (std::size_t sum = chance.size(); sum-- > 0;) {
      chance[sum] = (chance[sum] + (sum >= rank ? chance[sum - rank] : 0)) / 2;
    }
  }
  std::partial_sum(chance.begin(), chance.end(), chance.begin());
  return std::upper_bound(chance.begin(), chance.end(), 0.025) - chance.begin() - 1;
}

// A search's times are heavy-tailed, so most samples lack the rare puzzles that weigh most in the
// true mean. They then give too low a total and too small a spread at once, and the jackknife alone
// holds the truth only 82 to 93 times in 100. This is how much the total of `wild` may lack, as a
// logarithm: three times what its most unusual repetition added. The factor was chosen by
// resampling the placements of `reference` on the shipped corpora.
double UnseenTail(absl::Span<const double> wild, absl::Span<const double> tame) {
  constexpr double kFactor = 3;
  double most = 0;
  for (std::size_t i = 0; i < wild.size(); ++i) most = std::max(most, wild[i] - tame[i]);
  return kFactor * most;
}

std::vector<double> Shares(absl::Span<const double> values, double total) {
  std::vector<double> shares(values.begin(), values.end());
  for (double& share : shares) share /= total;
  return shares;
}

double SumOfSquares(const std::vector<double>& values) {
  return std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
}

}  // namespace

Estimate Product(const Estimate& a, const Estimate& b) {
  const auto margin = [&](double Estimate::*end) {
    return std::exp(std::hypot(std::log(a.*end / a.value), std::log(b.*end / b.value)));
  };
  const double value = a.value * b.value;
  return {value, value / margin(&Estimate::low), value * margin(&Estimate::high)};
}

double StudentT95(std::size_t degrees) {
  constexpr double kFirst[] = {12.7062, 4.3027, 3.1824, 2.7764};
  if (degrees <= std::size(kFirst)) return kFirst[degrees - 1];
  // The Cornish-Fisher expansion around the normal quantile, good to 0.001 from here on.
  const double x = 1.0 / degrees;
  return 1.959964 + x * (2.372271 + x * (2.822499 + x * (2.555850 + x * 1.589534)));
}

Estimate RatioOfTotals(absl::Span<const double> above, absl::Span<const double> below) {
  const std::size_t n = above.size();
  const double total_above = std::accumulate(above.begin(), above.end(), 0.0);
  const double total_below = std::accumulate(below.begin(), below.end(), 0.0);
  std::vector<double> without_one(n);
  for (std::size_t i = 0; i < n; ++i) {
    without_one[i] = std::log((total_above - above[i]) / (total_below - below[i]));
  }
  const double mean = std::accumulate(without_one.begin(), without_one.end(), 0.0) / n;
  double squares = 0;
  for (const double value : without_one) squares += (value - mean) * (value - mean);
  const double margin = std::exp(StudentT95(n - 1) * std::sqrt(squares * (n - 1) / n));
  const double ratio = total_above / total_below;
  Estimate estimate = {ratio, ratio / margin, ratio * margin};
  const std::vector<double> shares_above = Shares(above, total_above);
  const std::vector<double> shares_below = Shares(below, total_below);
  if (SumOfSquares(shares_above) > SumOfSquares(shares_below)) {
    estimate.high *= std::exp(UnseenTail(shares_above, shares_below));
  } else {
    estimate.low /= std::exp(UnseenTail(shares_below, shares_above));
  }
  return estimate;
}

Estimate TypicalRatio(absl::Span<const double> above, absl::Span<const double> below) {
  std::vector<double> means;  // geometric, of every two ratios
  for (std::size_t i = 0; i < above.size(); ++i) {
    for (std::size_t j = 0; j <= i; ++j) {
      means.push_back(std::sqrt(above[i] / below[i] * above[j] / below[j]));
    }
  }
  std::sort(means.begin(), means.end());
  const std::size_t last = means.size() - 1;
  const std::size_t outside = SignedRankLimit(above.size());
  return {std::sqrt(means[last / 2] * means[(last + 1) / 2]), means[outside],
          means[last - outside]};
}

double Percentile(std::vector<double> values, int percent) {
  const std::size_t rank = std::max<std::size_t>(1, (values.size() * percent + 99) / 100);
  std::nth_element(values.begin(), values.begin() + rank - 1, values.end());
  return values[rank - 1];
}

}  // namespace ninefold::bench
