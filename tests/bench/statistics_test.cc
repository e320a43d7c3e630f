// The expected figures are SciPy's and NumPy's.
#include "bench/statistics.h"

#include <cmath>
#include <numeric>

#include "engine/core/random.h"
#include "gtest/gtest.h"

namespace ninefold::bench {
namespace {

TEST(Statistics, StudentTMatchesTheTables) {
  EXPECT_NEAR(StudentT95(1), 12.7062, 0.001);
  EXPECT_NEAR(StudentT95(4), 2.7764, 0.001);
  EXPECT_NEAR(StudentT95(5), 2.5706, 0.001);
  EXPECT_NEAR(StudentT95(19), 2.0930, 0.001);
  EXPECT_NEAR(StudentT95(100), 1.9840, 0.001);
}

TEST(Statistics, RatioOfTotalsHasTheJackknifeIntervalWithRoomForTheWilderSide) {
  const Estimate ratio = RatioOfTotals({10, 12, 9, 14, 11}, {2, 2.5, 1.5, 3, 2});
  EXPECT_DOUBLE_EQ(ratio.value, 56.0 / 11);
  EXPECT_NEAR(ratio.low, 4.51022 / std::exp(3 * (3.0 / 11 - 14.0 / 56)), 1e-4);
  EXPECT_NEAR(ratio.high, 5.74636, 1e-4);
}

TEST(Statistics, NoiseThatHitsBothOfAPairDoesNotWidenTheInterval) {
  const Estimate ratio = RatioOfTotals({3, 30, 6, 300}, {1, 10, 2, 100});
  EXPECT_NEAR(ratio.low, 3, 1e-9);
  EXPECT_NEAR(ratio.high, 3, 1e-9);
}

TEST(Statistics, TypicalRatioHasWilcoxonsIntervalAndShrugsOffAnOutlier) {
  const std::vector<double> above = {1.21, 1.18, 1.25, 1.19, 1.22, 0.6, 1.17, 1.23, 1.2, 1.26};
  const Estimate ratio = TypicalRatio(above, std::vector<double>(10, 1));
  EXPECT_NEAR(ratio.value, 1.204907, 1e-6);
  EXPECT_NEAR(ratio.low, 0.866025, 1e-6);
  EXPECT_NEAR(ratio.high, 1.23, 1e-6);
}

TEST(Statistics, SixPairsGiveTheirWholeRange) {
  const Estimate ratio = TypicalRatio({2, 6, 4, 8, 10, 12}, {2, 2, 2, 2, 2, 2});
  EXPECT_DOUBLE_EQ(ratio.low, 1);
  EXPECT_DOUBLE_EQ(ratio.high, 6);
}

TEST(Statistics, IntervalsHoldTheTruthNineteenTimesInTwenty) {
  Random random(1);
  const auto timings = [&](double typical) {
    std::vector<double> values(20);
    for (double& value : values) value = typical * std::exp(random.Below(1000) / 2000.0);
    return values;
  };
  for (const auto estimator : {RatioOfTotals, TypicalRatio}) {
    int held = 0;
    for (int run = 0; run < 2000; ++run) {
      const Estimate ratio = estimator(timings(3), timings(1));
      held += ratio.low <= 3 && 3 <= ratio.high;
    }
    EXPECT_GE(held, 1880);
    EXPECT_LE(held, 1960);
  }
}

// Log-normal times, spread as widely as those of `reference` on minimal puzzles.
TEST(Statistics, IntervalsHoldTheMeanOfHeavyTailedTimes) {
  constexpr double kSigma = 1.7;
  constexpr int kBatch = 3;
  Random random(1);
  const auto normal = [&] {
    double sum = -6;
    for (int i = 0; i < 12; ++i) sum += (random.Below(1000) + 0.5) / 1000;
    return sum;
  };
  int held = 0;
  for (int run = 0; run < 1000; ++run) {
    std::vector<double> times(20);
    for (int i = 0; i < 20 * kBatch; ++i) times[i % 20] += std::exp(kSigma * normal());
    const Estimate ratio = RatioOfTotals(times, std::vector<double>(20, kBatch));
    const double mean = std::exp(kSigma * kSigma / 2);
    held += ratio.low <= mean && mean <= ratio.high;
  }
  EXPECT_GE(held, 930);
}

TEST(Statistics, PercentilesAreNearestRanks) {
  std::vector<double> values(200);
  std::iota(values.rbegin(), values.rend(), 1);
  EXPECT_EQ(Percentile(values, 0), 1);
  EXPECT_EQ(Percentile(values, 50), 100);
  EXPECT_EQ(Percentile(values, 99), 198);
  EXPECT_EQ(Percentile(values, 100), 200);
  EXPECT_EQ(Percentile({7}, 99), 7);
}

}  // namespace
}  // namespace ninefold::bench
