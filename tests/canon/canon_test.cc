#include "engine/canon/canon.h"

#include <algorithm>
#include <vector>

#include "engine/core/grid.h"
#include "engine/core/transform.h"
#include "gtest/gtest.h"
#include "tests/support/grids.h"

namespace ninefold {
namespace {

using LineOrder = std::array<int, 9>;

// The 1,296 orders of nine lines that keep each three together.
std::vector<LineOrder> AllLineOrders() {
  std::vector<LineOrder> orders;
  LineOrder order = {0, 1, 2, 3, 4, 5, 6, 7, 8};
  do {
    bool together = true;
    for (int i = 0; i < 9 && together; ++i) together = order[i] / 3 == order[i / 3 * 3] / 3;
    if (together) orders.push_back(order);
  } while (std::next_permutation(order.begin(), order.end()));
  return orders;
}

// Labelling the digits as they first appear is the smallest relabelling of one arrangement.
void KeepIfSmaller(const Grid& grid, const LineOrder& rows, const LineOrder& columns, Grid& best) {
  std::uint8_t labels[10] = {};
  std::uint8_t given = 0;
  bool smaller = false;
  std::uint8_t* cell = best.data();
  for (const int row : rows) {
    for (const int column : columns) {
      const int digit = grid[9 * row + column];
      if (digit != 0 && labels[digit] == 0) labels[digit] = ++given;
      if (!smaller && labels[digit] > *cell) return;
      smaller = smaller || labels[digit] < *cell;
      *cell++ = labels[digit];
    }
  }
}

Grid BruteForceCanonical(const Grid& grid) {
  static const std::vector<LineOrder> orders = AllLineOrders();
  EXPECT_EQ(2 * orders.size() * orders.size(), 3359232U);
  Grid transposed;
  for (int cell = 0; cell < kCells; ++cell) transposed[cell] = grid[cell % 9 * 9 + cell / 9];
  Grid best;
  best.fill(10);
  for (const Grid& source : {grid, transposed}) {
    for (const LineOrder& rows : orders) {
      for (const LineOrder& columns : orders) KeepIfSmaller(source, rows, columns, best);
    }
  }
  return best;
}

template <class Rule>
Grid GridByRule(Rule rule) {
  Grid grid;
  for (int cell = 0; cell < kCells; ++cell) grid[cell] = rule(cell / 9, cell % 9);
  return grid;
}

// Breaks the rules freely. Few digits make many ties.
Grid Scribble(int digits, int percent_filled, Random& random) {
  return GridByRule([&](int /*row*/, int /*column*/) {
    return static_cast<int>(random.Below(100)) < percent_filled ? 1 + random.Below(digits) : 0;
  });
}

// Grids that many transforms map to themselves.
std::vector<Grid> SymmetricGrids() {
  auto pattern = [](int row, int column) { return (3 * row + row / 3 + column) % 9 + 1; };
  return {
      GridByRule(pattern),
      GridByRule([](int r, int c) { return (r + c / 3) % 3 * 3 + (c + r / 3) % 3 + 1; }),
      GridByRule([&](int r, int c) { return r / 3 == c / 3 ? pattern(r, c) : 0; }),
      GridByRule([&](int r, int c) { return (r + c) % 2 == 0 ? pattern(r, c) : 0; }),
      GridByRule([](int r, int c) { return r == c ? r + 1 : 0; }),
      GridByRule([](int /*r*/, int c) { return c + 1; }),
      GridByRule([](int r, int c) { return (r + c) % 9 + 1; }),
      GridByRule([](int r, int c) { return r % 3 * 3 + c % 3 + 1; }),
  };
}

void ExpectSmallest(const Grid& grid) {
  EXPECT_EQ(ToString(Canonical(grid)), ToString(BruteForceCanonical(grid))) << ToString(grid);
}

TEST(Canonical, AgreesWithBruteForceFromSparseToComplete) {
  Random random(1);
  for (const int givens : {4, 9, 17, 22, 26, 30, 40, 55, 70, 80, 81, 81}) {
    ExpectSmallest(KeepGivens(RandomSolution(random), givens, random));
  }
}

TEST(Canonical, AgreesWithBruteForceOnSolutions) {
  Random random(5);
  for (int i = 0; i < 12; ++i) ExpectSmallest(RandomSolution(random));
}

TEST(Canonical, AgreesWithBruteForceOnSymmetricGrids) {
  Random random(2);
  for (const Grid& grid : SymmetricGrids()) ExpectSmallest(RandomTransform(random)(grid));
}

TEST(Canonical, AgreesWithBruteForceWhereGivensConflict) {
  Random random(3);
  for (const int digits : {1, 2, 4, 9}) {
    for (const int percent : {30, 80, 100}) ExpectSmallest(Scribble(digits, percent, random));
  }
}

TEST(Canonical, MovesALoneClueToTheEndAndKeepsUniformGrids) {
  EXPECT_EQ(Canonical(Grid{}), Grid{});
  EXPECT_EQ(ToString(Canonical(GridOf("....7"))), std::string(80, '.') + "1");
  EXPECT_EQ(ToString(Canonical(GridOf(std::string(81, '6')))), std::string(81, '1'));
}

TEST(Canonical, IsTheSameForEquivalentGridsAndNeverLargerThanAny) {
  Random random(4);
  std::vector<Grid> grids = SymmetricGrids();
  for (int i = 0; i < 2000; ++i) {
    grids.push_back(KeepGivens(RandomSolution(random), i % 82, random));
    grids.push_back(Scribble(1 + i % 9, 1 + i % 100, random));
  }
  for (const Grid& grid : grids) {
    const Grid canonical = Canonical(grid);
    const Grid shuffled = RandomTransform(random)(grid);
    ASSERT_EQ(Canonical(shuffled), canonical) << ToString(grid);
    ASSERT_LE(canonical, shuffled) << ToString(grid);
    ASSERT_EQ(CountGivens(canonical), CountGivens(grid));
  }
}

}  // namespace
}  // namespace ninefold
