// Any line can be relabelled to 123456789, so the smallest grid is settled by its second row first.
// Two lines of a band define a link: each column points to where the upper line has its digit.
//
//     upper   5 3 4  6 7 8  9 1 2
//     lower   6 7 2  1 9 5  3 4 8
//     link    3 4 8  7 6 0  1 2 5      so the lower line is relabelled to 459 871 236
//
// There are only 12,096 links, and the 1,296 orders of the columns sort them into 15 classes. A
// table gives each link's class, and the orders that turn it into the smallest of that class. So
// 36 look-ups leave a handful of the 3,359,232 arrangements to compare.
#include "engine/canon/solution_canon.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "engine/canon/column_orders.h"
#include "engine/core/geometry.h"
#include "engine/core/grid.h"

namespace ninefold::canon {
namespace {

// A permutation of 0 to 8.
using Nine = std::array<std::uint8_t, 9>;

constexpr int kColumnOrders = 1296;
constexpr int kLinkClasses = 15;

class LinkTable {
 public:
  // 1,296 times a link's class, plus the number of an order. Smaller classes come first.
  using Entry = std::uint16_t;
  static constexpr Entry kNone = 0xFFFF;

  LinkTable() {
    for (int number = 0; number < kColumnOrders; ++number) {
      for (int place = 0, rest = number / 6; place < 3; ++place, rest /= 6) {
        for (int i = 0; i < 3; ++i) {
          orders_[number][3 * place + i] = 3 * kOrders[number % 6][place] + kOrders[rest % 6][i];
        }
      }
    }
    // In lexicographic order, the first link of each class is its smallest.
    for (Nine link = {3, 4, 5, 0, 1, 2, 6, 7, 8}; next_.size() < kLinkClasses * kColumnOrders;
         std::next_permutation(link.begin(), link.end())) {
      bool leaves_boxes = true;
      for (int column = 0; column < 9; ++column) leaves_boxes &= link[column] / 3 != column / 3;
      if (leaves_boxes && First(link) == kNone) AddClass(link);
    }
  }

  // A link has an entry for each order that makes it the smallest of its class.
  Entry First(const Nine& link) const { return first_[RankOf(link)]; }
  Entry Next(Entry entry) const { return next_[entry]; }

  static int ClassOf(Entry entry) { return entry / kColumnOrders; }
  const Nine& OrderOf(Entry entry) const { return orders_[entry % kColumnOrders]; }

 private:
  // Its place among the 9! permutations.
  static unsigned RankOf(const Nine& link) {
    unsigned rank = 0;
    unsigned unused = kAllDigits;
#pragma GCC unroll 8
    for (int i = 0; i < 8; ++i) {
      const unsigned bit = 1U << link[i];
      rank = rank * (9 - i) + kSizeOfSet[unused & (bit - 1)];
      unused ^= bit;
    }
    return rank;
  }

  void AddClass(const Nine& smallest) {
    for (const Nine& order : orders_) {
      Nine link;
      for (int column = 0; column < 9; ++column) link[order[column]] = order[smallest[column]];
      next_.push_back(std::exchange(first_[RankOf(link)], next_.size()));
    }
  }

  std::array<Nine, kColumnOrders> orders_;
  std::vector<Entry> first_ = std::vector<Entry>(362880, kNone);
  std::vector<Entry> next_;
};

class SolutionSearch {
 public:
  explicit SolutionSearch(const Grid& solution) {
    for (int row = 0; row < 9; ++row) {
#pragma GCC unroll 9
      for (int column = 0; column < 9; ++column) {
        const int digit = solution[9 * row + column] - 1;
        digits_[row][column] = digits_[9 + column][row] = digit;
        places_[row][digit] = column;
        places_[9 + column][digit] = row;
      }
    }
    best_.fill(~std::uint64_t{0});
  }

  Grid Run(const LinkTable& table) {
    std::array<LinkTable::Entry, 36> entries;
    for (int pair = 0; pair < 36; ++pair) {
      const Nine& upper = places_[LineOf(pair, 0)];
      const Nine& lower = digits_[LineOf(pair, 1)];
      Nine link;
#pragma GCC unroll 9
      for (int column = 0; column < 9; ++column) link[column] = upper[lower[column]];
      entries[pair] = table.First(link);
    }
    const int smallest = LinkTable::ClassOf(*std::min_element(entries.begin(), entries.end()));
    for (int pair = 0; pair < 36; ++pair) {
      if (LinkTable::ClassOf(entries[pair]) != smallest) continue;
      for (auto entry = entries[pair]; entry != LinkTable::kNone; entry = table.Next(entry)) {
        Try(pair, table.OrderOf(entry));
      }
    }
    Grid grid;
    for (int row = 0; row < 9; ++row) {
#pragma GCC unroll 9
      for (int column = 0; column < 9; ++column) {
        grid[9 * row + column] = best_[row] >> 4 * (8 - column) & 15;
      }
    }
    return grid;
  }

 private:
  // A pair is one of the six bands and stacks, and one of the six orders of its lines.
  static int LineOf(int pair, int place) { return pair / 6 * 3 + kOrders[pair % 6][place]; }

  void Try(int pair, const Nine& order) {
    Nine labels;
    const Nine& top = digits_[LineOf(pair, 0)];
    for (int column = 0; column < 9; ++column) labels[top[order[column]]] = column + 1;
    const auto shown = [&](int line) {
      std::uint64_t row = 0;
#pragma GCC unroll 9
      for (const int column : order) row = row << 4 | labels[digits_[line][column]];
      return row;
    };
    const std::uint64_t third = shown(LineOf(pair, 2));
    if (third > best_[2]) return;
    std::array<std::uint64_t, 9> rows = {0x123456789, shown(LineOf(pair, 1)), third};
    for (int other = 1; other < 3; ++other) {
      const int line = pair / 18 * 9 + (pair / 6 + other) % 3 * 3;
      const std::uint64_t a = shown(line), b = shown(line + 1), c = shown(line + 2);
      const std::uint64_t low = std::min({a, b, c}), high = std::max({a, b, c});
      rows[3 * other] = low;
      rows[3 * other + 1] = a + b + c - low - high;
      rows[3 * other + 2] = high;
    }
    if (rows[6] < rows[3]) std::swap_ranges(&rows[3], &rows[6], &rows[6]);
    best_ = std::min(best_, rows);
  }

  // Lines 0 to 8 are the rows, and 9 to 17 the columns. Digits count from 0.
  std::array<Nine, 18> digits_;
  std::array<Nine, 18> places_;
  std::array<std::uint64_t, 9> best_;  // four bits a cell
};

}  // namespace

Grid CanonicalSolution(const Grid& solution) {
  static const LinkTable table;
  return SolutionSearch(solution).Run(table);
}

}  // namespace ninefold::canon
