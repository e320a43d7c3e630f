#include "engine/pipeline/chunk_sizer.h"

#include <algorithm>
#include <cmath>

#include "engine/core/random.h"
#include "gtest/gtest.h"

namespace ninefold {
namespace {

constexpr std::size_t kEndless = 1'000'000'000;
constexpr std::size_t kNoCap = 1 << 20;

// The size that chunks settle on when every record takes that long.
std::size_t SettledSize(ChunkSizer& sizer, double seconds_each, double parsing_each = 7e-9) {
  for (int i = 0; i < 100; ++i) {
    const std::size_t size = sizer.Next(kEndless);
    sizer.Observe(size, size * seconds_each, size * parsing_each);
  }
  return sizer.Next(kEndless);
}

TEST(ChunkSizer, GivesFromOneRecordToTheJobsLongestChunk) {
  Random random(1);
  for (int trial = 0; trial < 500; ++trial) {
    const std::size_t longest = 1 + random.Below(1 << random.Below(17));
    ChunkSizer sizer(static_cast<int>(1 + random.Below(8)), longest);
    for (int step = 0; step < 20; ++step) {
      const std::size_t left = 1 + random.Below(1 << random.Below(24));
      const std::size_t size = sizer.Next(left);
      ASSERT_GE(size, 1);
      ASSERT_LE(std::min(size, left), longest);
      if (random.Below(2) == 0) {
        sizer.Observe(size, size * std::pow(0.1, random.Below(10)), size * 7e-9);
      }
    }
  }
}

TEST(ChunkSizer, KeepsQuickPuzzlesInTheCacheAndLanesFullOfSlowOnes) {
  ChunkSizer sizer(2, kNoCap);
  const std::size_t quick = SettledSize(sizer, 30e-9);
  EXPECT_LE(quick * 81, 256 << 10);
  EXPECT_GE(SettledSize(sizer, 2e-6), 4 * quick);
  EXPECT_EQ(SettledSize(sizer, 30e-9), quick);
}

TEST(ChunkSizer, TellsEasyPuzzlesFromOrdinaryOnesOnSlowAndFastCpus) {
  for (const double nanosecond : {1e-9, 0.3e-9}) {
    ChunkSizer sizer(1, kNoCap);
    EXPECT_EQ(SettledSize(sizer, 55 * nanosecond, 7 * nanosecond), 1440);
    EXPECT_EQ(SettledSize(sizer, 230 * nanosecond, 7 * nanosecond), 8192);
  }
}

TEST(ChunkSizer, KeepsChunksLongForOrdinaryPuzzlesThatAreSlowToParse) {
  ChunkSizer sizer(1, kNoCap);
  EXPECT_EQ(SettledSize(sizer, 230e-9, 200e-9), 8192);
}

TEST(ChunkSizer, DoesNotTakeFreshMemoryForSlowPuzzles) {
  ChunkSizer sizer(1, kNoCap);
  const std::size_t first = sizer.Next(kEndless);
  sizer.Observe(first, 0.0006 + first * 50e-9, 0.0002);
  EXPECT_LE(sizer.Next(kEndless), first);
}

TEST(ChunkSizer, IsNotSwayedByOneInterruptedChunk) {
  ChunkSizer sizer(2, kNoCap);
  const std::size_t size = SettledSize(sizer, 30e-9);
  sizer.Observe(size, 0.004, size * 7e-9);
  EXPECT_EQ(sizer.Next(kEndless), size);
}

TEST(ChunkSizer, SharesASmallFileEvenly) {
  ChunkSizer sizer(4, kNoCap);
  EXPECT_GE(sizer.Lookahead(), 1000);
  for (const std::size_t left : {1000, 750, 500, 250}) EXPECT_EQ(sizer.Next(left), 250);
}

TEST(ChunkSizer, SharesTheEndOfASlowFile) {
  ChunkSizer sizer(4, kNoCap);
  const std::size_t size = SettledSize(sizer, 20e-6);
  EXPECT_GE(sizer.Lookahead(), 4 * size);
  EXPECT_LE(sizer.Next(size), size / 2);
}

TEST(ChunkSizer, LeavesOneThreadNoShortLastChunk) {
  ChunkSizer sizer(1, kNoCap);
  const std::size_t size = SettledSize(sizer, 2e-6);
  EXPECT_EQ(sizer.Lookahead(), 0);
  EXPECT_GE(sizer.Next(size + 10), size + 10);
}

}  // namespace
}  // namespace ninefold
