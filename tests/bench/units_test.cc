#include "bench/report/units.h"

#include "engine/core/numbers.h"
#include "gmock/gmock.h"

namespace ninefold::bench {
namespace {

TEST(Units, FiguresHaveThreeSignificantDigits) {
  EXPECT_EQ(FormatNumber(0), "0");
  EXPECT_EQ(FormatNumber(0.01234), "0.0123");
  EXPECT_EQ(FormatNumber(0.0000356), "0.0000356");
  EXPECT_EQ(FormatNumber(0.9999), "1.00");
  EXPECT_EQ(FormatNumber(9.999), "10.0");
  EXPECT_EQ(FormatNumber(99.96), "100");
  EXPECT_EQ(FormatNumber(1'004'999), "1,000,000");
  EXPECT_EQ(WithCommas(1'004'099), "1,004,099");
  EXPECT_EQ(FormatRate(999'700), "1.00 M");
  EXPECT_EQ(FormatTime(12.34e-6), "12.3 µs");
  EXPECT_EQ(FormatTime(1234), "1,230 s");
}

}  // namespace
}  // namespace ninefold::bench
