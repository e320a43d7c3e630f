#include "engine/core/sizes.h"
#include <gtest/gtest.h>
#include <algorithm>
#include <map>
#include <set>
#include <string>
#include "engine/canon/canon.h"
#include "engine/canon/sized_class.h"
#include "engine/core/grid.h"
#include "engine/core/transform.h"
#include "engine/generate/fill.h"
#include "tests/support/grids.h"

namespace ninefold {
namespace {

std::size_t ClassesAmongRandomGrids(Geometry geometry, int count) {
  Random random(1);
  std::set<Fingerprint> classes;
  while (count-- > 0) classes.insert(ClassByRefinement(FillGrid(random, geometry)));
  return classes.size();
}

TEST(OtherSizes, RandomGridsFallIntoTheKnownClasses) {
  EXPECT_EQ(ClassesAmongRandomGrids(GeometryOfBox(2, 2), 100), 2U);
  EXPECT_EQ(ClassesAmongRandomGrids(GeometryOfBox(2, 3), 6000), 49U);
}

TEST(OtherSizes, EveryFourByFourGridIsAboutEquallyLikely) {
  Random random(2);
  std::map<std::string, int> counts;
  for (int i = 0; i < 288 * 100; ++i) ++counts[ToString(FillGrid(random, GeometryOfBox(2, 2)))];
  EXPECT_EQ(counts.size(), 288U);
  for (const auto& [grid, count] : counts) EXPECT_NEAR(count, 100, 45) << grid;
}

TEST(OtherSizes, NoTransformChangesAClass) {
  Random random(3);
  for (const int side : {10, 12, 16, 25}) {
    const Geometry geometry = *GeometryOfSide(side);
    for (const int percent : {0, 1, 40, 100}) {
      for (AnyGrid grid : {FillGrid(random, geometry), PatternedGrid(geometry)}) {
        std::ranges::replace_if(
            grid, [&](int) { return random.Below(100) >= 1U * percent; }, 0);
        EXPECT_EQ(ClassByRefinement(grid),
                  ClassByRefinement(RandomTransform(random, geometry)(grid)))
            << ToString(grid);
      }
    }
  }
}

TEST(OtherSizes, RefinementFindsTheClassesOfTheCanonicalForm) {
  Random random(4);
  std::map<Grid, Fingerprint> by_form;
  std::set<Fingerprint> classes;
  for (int i = 0; i < 600; ++i) {
    const Grid grid = KeepGivens(RandomSolution(random), random.Below(6), random);
    const Fingerprint found = ClassByRefinement(grid);
    EXPECT_EQ(by_form.try_emplace(Canonical(grid), found).first->second, found) << ToString(grid);
    classes.insert(found);
  }
  EXPECT_EQ(classes.size(), by_form.size());
}

}  // namespace
}  // namespace ninefold
