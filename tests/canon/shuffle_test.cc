#include "engine/canon/shuffle.h"

#include <map>

#include "gtest/gtest.h"

namespace ninefold {
namespace {

// Where the first cell comes from, whether its neighbour comes from the same row, and what 1
// becomes: 81 x 2 x 9 outcomes.
TEST(Shuffle, IsUniformOverPuzzlesAndCopies) {
  constexpr int kOutcomes = 1458;
  constexpr int kEach = 50;
  std::map<std::array<int, 3>, int> counts;
  for (int i = 0; i < kOutcomes * kEach; ++i) {
    const Transform transform = ShuffleTransform(3, i / 270, i % 270);
    const bool upright = transform.SourceOf(0) / 9 == transform.SourceOf(1) / 9;
    ++counts[{transform.SourceOf(0), upright ? 1 : 0, transform.label[1]}];
  }
  ASSERT_EQ(counts.size(), kOutcomes);
  double chi_squared = 0;
  for (const auto& [outcome, count] : counts) {
    chi_squared += static_cast<double>(count - kEach) * (count - kEach) / kEach;
  }
  EXPECT_NEAR(chi_squared, kOutcomes - 1, 4 * 54);  // four standard deviations
}

}  // namespace
}  // namespace ninefold
