// This is how graphs get a canonical form. Each row, column and digit has a colour that no
// transform changes, and each colour is refined by those around it. Where some stay alike, the
// search singles out each of them in turn. Once all differ, they put the grid in an order.
#include "engine/canon/sized_class.h"

#include <algorithm>
#include <array>
#include <bit>
#include <compare>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>
#include "engine/core/grid.h"

namespace ninefold {
namespace {

class RefinementSearch {
 public:
  RefinementSearch(GridView grid, bool transposed)
      : geometry_(grid.geometry()), side_(geometry_.side()) {
    for (int cell = 0; cell < grid.size(); ++cell) {
      Given given = {cell / side_, cell % side_, grid[cell] - 1};
      if (transposed) std::swap(given[kRows], given[kColumns]);
      if (grid[cell] != 0) givens_.push_back(given);
    }
    Colours colours = {};
    if (IsComplete(grid) && !HasConflict(grid)) {
      for (const int lines : {kRows, kColumns}) ColourByCycles(lines, colours[lines]);
    }
    Search(colours);
  }

  Fingerprint smallest() const { return smallest_; }

 private:
  enum Kind { kRows, kColumns, kDigits, kKinds };
  using Given = std::array<int, kKinds>;
  using Palette = std::array<std::uint64_t, kLargestSide>;
  using Colours = std::array<Palette, kKinds>;

  // In a complete grid every line looks alike. Each two make a permutation, whose cycles differ.
  void ColourByCycles(int lines, Palette& colours) const {
    std::array<std::array<std::uint8_t, kLargestSide>, kLargestSide> digit_at, place_of;
    for (const Given& given : givens_) {
      digit_at[given[lines]][given[1 - lines]] = given[kDigits];
      place_of[given[lines]][given[kDigits]] = given[1 - lines];
    }
    for (int one = 0; one < side_; ++one) {
      for (int other = 0; other < one; ++other) {
        std::uint64_t cycles = 0;
        for (unsigned left = geometry_.all_digits(); left != 0;) {
          int length = 0;
          for (int at = std::countr_zero(left); (left >> at & 1) != 0; ++length) {
            left ^= 1U << at;
            at = place_of[one][digit_at[other][at]];
          }
          cycles += Mix(length);
        }
        colours[one] += Mix(cycles);
        colours[other] += Mix(cycles);
      }
    }
  }

  // Of the band or stack that holds the line.
  std::uint64_t GroupColour(const Colours& colours, int kind, int item) const {
    if (kind == kDigits) return 0;
    const int size = kind == kRows ? geometry_.box_rows : geometry_.box_columns;
    std::uint64_t sum = 0;
    for (int i = 0; i < size; ++i) sum += Mix(colours[kind][item / size * size + i]);
    return sum;
  }

  // The largest set of items that share a colour, if any do. A smaller one would mostly be more
  // rows, and in a complete grid those say nothing about the columns.
  struct Tie {
    int size = 1;
    int kind = kKinds;
    std::uint64_t colour = 0;
    auto operator<=>(const Tie&) const = default;  // NOLINT(modernize-use-nullptr)
  };

  // Refines until no more items are told apart.
  Tie Refine(Colours& colours) const {
    for (int before = 0;;) {
      Colours next = {};
      for (const auto [row, column, digit] : givens_) {
        const std::uint64_t colour = Mix(colours[kRows][row] + 3 * colours[kColumns][column] +
                                         5 * colours[kDigits][digit] + 1);
        next[kRows][row] += colour;
        next[kColumns][column] += colour;
        next[kDigits][digit] += colour;
      }
      int distinct = 0;
      Tie tie;
      for (int kind = 0; kind < kKinds; ++kind) {
        for (int i = 0; i < side_; ++i) {
          next[kind][i] += Mix(colours[kind][i] + kind + 1) + 3 * GroupColour(colours, kind, i);
        }
        Palette sorted = next[kind];
        std::sort(sorted.begin(), sorted.begin() + side_);
        for (int first = 0, end = 0; first < side_; first = end, ++distinct) {
          while (end < side_ && sorted[end] == sorted[first]) ++end;
          if (end - first > 1) tie = std::max(tie, {end - first, kind, sorted[first]});
        }
      }
      colours = next;
      if (tie.kind == kKinds || std::exchange(before, distinct) >= distinct) return tie;
    }
  }

  // Returns the depth at which the search is to go on.
  std::size_t Search(Colours colours) {
    const Tie tie = Refine(colours);
    if (tie.kind == kKinds) return VisitLeaf(colours);
    for (int i = 0; i < side_; ++i) {
      if (colours[tie.kind][i] != tie.colour) continue;
      Colours next = colours;
      next[tie.kind][i] = Mix(~tie.colour);
      path_.push_back(i);
      const std::size_t depth = Search(next);
      path_.pop_back();
      if (depth < path_.size()) return depth;
    }
    return path_.size();
  }

  // A leaf that was seen before shows a symmetry of the grid. The branch in which the two paths
  // part is then a copy of one that has been searched.
  std::size_t VisitLeaf(const Colours& colours) {
    std::array<std::array<int, kLargestSide>, kKinds> rank = {};
    std::uint64_t all_colours = 0;
    for (int kind = 0; kind < kKinds; ++kind) {
      std::array<std::pair<std::uint64_t, std::uint64_t>, kLargestSide> keys;
      for (int i = 0; i < side_; ++i) keys[i] = {GroupColour(colours, kind, i), colours[kind][i]};
      for (int i = 0; i < side_; ++i) {
        for (int k = 0; k < side_; ++k) rank[kind][i] += keys[k] < keys[i] ? 1 : 0;
        all_colours += colours[kind][i];
      }
    }
    AnyGrid ordered(geometry_);
    for (const auto [row, column, digit] : givens_) {
      ordered[side_ * rank[kRows][row] + rank[kColumns][column]] = rank[kDigits][digit] + 1;
    }
    const Fingerprint print = FingerprintOf(ordered);
    smallest_ = std::min(smallest_, print);
    const std::vector<int>& first = leaves_.try_emplace({print, all_colours}, path_).first->second;
    return std::ranges::mismatch(path_, first).in1 - path_.begin();
  }

  Geometry geometry_;
  int side_;
  std::vector<Given> givens_;
  std::vector<int> path_;  // the items that were singled out
  std::map<std::pair<Fingerprint, std::uint64_t>, std::vector<int>> leaves_;
  Fingerprint smallest_ = {UINT64_MAX, UINT64_MAX};
};

}  // namespace

Fingerprint ClassByRefinement(GridView grid) {
  const Fingerprint upright = RefinementSearch(grid, false).smallest();
  if (grid.geometry() != Turned(grid.geometry())) return upright;
  return std::min(upright, RefinementSearch(grid, true).smallest());
}

}  // namespace ninefold
