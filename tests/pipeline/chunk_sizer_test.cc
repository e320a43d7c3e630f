#include "engine/pipeline/chunk_sizer.h"

#include "gtest/gtest.h"

namespace ninefold {
namespace {

std::size_t SizeSettledOn(double nanoseconds_each, double parsing_nanoseconds_each) {
  ChunkSizer sizer(/*threads=*/1, /*longest=*/32768);
  std::size_t size = 0;
  for (int chunk = 0; chunk < 10; ++chunk) {
    size = sizer.Next(/*left=*/1000000);
    const double scale = 1e-9 * static_cast<double>(size);
    sizer.Observe(size, scale * nanoseconds_each, scale * parsing_nanoseconds_each);
  }
  return size;
}

TEST(ChunkSizer, TellsEasyPuzzlesFromOrdinaryOnesOnSlowAndFastCpus) {
  for (const double speed : {1.0, 3.0}) {
    EXPECT_EQ(SizeSettledOn(55 / speed, 7 / speed), 1024);
    EXPECT_EQ(SizeSettledOn(230 / speed, 7 / speed), 8192);
  }
}

TEST(ChunkSizer, KeepsChunksLongForOrdinaryPuzzlesThatAreSlowToParse) {
  EXPECT_EQ(SizeSettledOn(230, 200), 8192);
}

}  // namespace
}  // namespace ninefold
