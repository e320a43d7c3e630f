// Every variant, on every instruction set and every box shape, against `sat`.
#include "engine/core/sizes.h"
#include <gtest/gtest.h>
#include <algorithm>
#include <set>
#include <vector>
#include "engine/core/grid.h"
#include "engine/core/transform.h"
#include "tests/support/variants.h"

namespace ninefold {
namespace {

std::vector<Geometry> BoxesWithSides(int least, int most) {
  std::vector<Geometry> all;
  for (int side = least; side <= most; ++side) {
    for (int rows = 1; rows <= side; ++rows) {
      if (side % rows == 0) all.push_back(GeometryOfBox(rows, side / rows));
    }
  }
  return all;
}

// With none, one and many solutions. Every third has a digit changed.
GridList MixedGridsOf(Geometry geometry, int count, int most_blanks) {
  Random random(geometry.box_rows, geometry.box_columns);
  GridList grids;
  for (int i = 0; i < count; ++i) {
    AnyGrid grid = RandomTransform(random, geometry)(PatternedGrid(geometry));
    if (i % 3 == 1) {
      std::ranges::replace_if(
          grid, [](int digit) { return digit <= 2; }, 0);
    }
    for (int left = i == 2 ? 1 : random.Below(most_blanks); left > 0; --left) {
      grid[random.Below(grid.size())] = 0;
    }
    if (i % 3 == 0) grid[random.Below(grid.size())] = 1 + random.Below(geometry.side());
    grids.push_back(grid);
  }
  return grids;
}

void ExpectAgreement(Solver& solver, const GridList& grids, const Answers& expected,
                     std::uint64_t limit) {
  Answers answers;
  answers.Ask(solver, grids, {.limit = limit});
  for (std::size_t i = 0; i < grids.size(); ++i) {
    ASSERT_FALSE(answers[i].gave_up) << ToString(grids[i]);
    ASSERT_EQ(answers[i].solutions, expected[i].solutions) << ToString(grids[i]);
    ASSERT_TRUE(answers[i].solutions == 0 || Solves(answers.solution(i), grids[i]))
        << ToString(grids[i]);
  }
}

void CompareWithSat(Geometry geometry, const std::vector<VariantBuild>& builds, int count) {
  constexpr std::uint64_t kLimit = 5;
  SCOPED_TRACE(BoxName(geometry));
  const GridList grids = MixedGridsOf(geometry, count, geometry.cells() / 2 + 1);
  Answers expected;
  expected.Ask(*(*FindVariant("sat"))->make(Isa::kPortable), grids, {.limit = kLimit});
  std::set<std::uint64_t> kinds;
  for (int i = 0; i < count; ++i) kinds.insert(std::min<std::uint64_t>(expected[i].solutions, 2));
  EXPECT_EQ(kinds.size(), 3U);
  for (const VariantBuild& build : builds) {
    SCOPED_TRACE(build);
    if (build.variant->takes(geometry)) ExpectAgreement(*build.Make(), grids, expected, kLimit);
  }
}

TEST(Sizes, EveryVariantAgreesOnEveryBoxUpToTwelve) {
  for (const Geometry geometry : BoxesWithSides(2, 12)) CompareWithSat(geometry, EveryBuild(), 30);
}

TEST(Sizes, AutoAgreesWithSatAboveTwelve) {
  std::vector<VariantBuild> builds;
  for (const Isa isa : SupportedIsas()) builds.push_back({&AutoVariant(), isa});
  for (const Geometry geometry : BoxesWithSides(13, 25)) CompareWithSat(geometry, builds, 12);
}

TEST(Sizes, FullLanesAgreeWithSat) {
  std::vector<VariantBuild> builds;
  for (const Isa isa : SupportedIsas()) builds.push_back({*FindVariant("sliced"), isa});
  for (const int side : {4, 6, 12, 16}) CompareWithSat(*GeometryOfSide(side), builds, 600);
}

TEST(Sizes, TheEmptyFourByFourGridHas288Solutions) {
  const AnyGrid empty(GeometryOfBox(2, 2));
  for (const VariantBuild& build : EveryBuild()) {
    Answers answers;
    answers.Ask(*build.Make(), GridSpan(GridView{empty}), {.limit = kUnlimited});
    EXPECT_EQ(answers[0].solutions, 288U) << build;
  }
}

}  // namespace
}  // namespace ninefold
