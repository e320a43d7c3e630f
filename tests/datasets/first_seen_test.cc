#include "engine/core/first_seen.h"

#include "gtest/gtest.h"
#include "tests/support/grids.h"

namespace ninefold {
namespace {

TEST(FirstSeen, KeepsEachFirstValueAsItGrows) {
  constexpr std::uint64_t kKeys = 50000;
  FirstSeen<std::uint64_t> table;
  for (std::uint64_t i = 0; i < kKeys; ++i) {
    ASSERT_EQ(table.Add({Mix(i), Mix(~i)}, i), nullptr);
    ASSERT_EQ(*table.Add({Mix(i / 2), Mix(~(i / 2))}, kKeys), i / 2);
  }
  EXPECT_EQ(table.size(), kKeys);
  for (std::uint64_t i = 0; i < kKeys; ++i) ASSERT_EQ(*table.Find({Mix(i), Mix(~i)}), i);
  EXPECT_EQ(table.Find({Mix(kKeys), Mix(~kKeys)}), nullptr);
}

TEST(FirstSeen, TellsApartKeysThatDifferInOneBit) {
  FirstSeen<> table;
  EXPECT_EQ(table.Add({0, 0}), nullptr);
  for (int bit = 0; bit < 64; ++bit) {
    EXPECT_EQ(table.Add({std::uint64_t{1} << bit, 0}), nullptr);
    EXPECT_EQ(table.Add({0, std::uint64_t{1} << bit}), nullptr);
  }
  EXPECT_NE(table.Add({0, 0}), nullptr);
}

TEST(Fingerprint, ChangesInBothHalvesWithAnyCell) {
  const Grid puzzle = GridOf(kClassicPuzzle);
  const Fingerprint before = FingerprintOf(puzzle);
  for (int cell = 0; cell < kCells; ++cell) {
    for (int step = 1; step <= 9; ++step) {
      Grid changed = puzzle;
      changed[cell] = (changed[cell] + step) % 10;
      EXPECT_NE(FingerprintOf(changed).high, before.high);
      EXPECT_NE(FingerprintOf(changed).low, before.low);
    }
  }
}

}  // namespace
}  // namespace ninefold
