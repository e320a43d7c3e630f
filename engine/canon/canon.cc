// Builds the smallest grid a row at a time, keeping every arrangement that ties for the rows so
// far.
#include "engine/canon/canon.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "absl/container/inlined_vector.h"
#include "engine/canon/arrangement.h"
#include "engine/canon/solution_canon.h"
#include "engine/core/grid.h"

namespace ninefold::canon {
namespace {

class CanonSearch {
 public:
  explicit CanonSearch(const Grid& grid) {
    auto triad = [&](int first, int step) {
      const std::uint8_t a = grid[first], b = grid[first + step], c = grid[first + 2 * step];
      const int filled = (a != 0 ? 1 : 0) | (b != 0 ? 2 : 0) | (c != 0 ? 4 : 0);
      return Triad{{a, b, c}, static_cast<std::uint8_t>(filled)};
    };
    for (int line = 0; line < 9; ++line) {
      for (int stack = 0; stack < 3; ++stack) {
        lines_[line][stack] = triad(9 * line + 3 * stack, 1);
        lines_[9 + line][stack] = triad(line + 27 * stack, 9);
      }
    }
    auto same = [&](int a, int b) {
      return std::memcmp(&lines_[a], &lines_[b], sizeof(lines_[a])) == 0 ? 1U : 0U;
    };
    for (int top = 0; top < 18; top += 3) {
      same_as_last_ |= same(top, top + 1) << (top + 1) | same(top + 1, top + 2) << (top + 2);
      same_as_top_ |= same(top, top + 2) << (top + 2);
    }
  }

  Grid Run() {
    Grid smallest;
    Arrangements* tied = &lists_[0];
    winners_ = &lists_[1];
    Start(*tied);
    for (int row = 0; row < 9; ++row) {
      AddRow(*tied);
      for (int column = 0; column < 9; ++column) {
        smallest[9 * row + column] = best_row_ >> 4 * (8 - column) & 15;
      }
      std::swap(tied, winners_);
    }
    return smallest;
  }

 private:
  using Arrangements = absl::InlinedVector<Arrangement, 64>;

  // Of equal lines in a band, only the first is tried. The empty grid would tie in 1,296 orders.
  std::uint32_t Distinct(std::uint32_t lines) const {
    return lines & ~((same_as_last_ & lines << 1) | (same_as_top_ & lines << 2));
  }

  // The arrangements whose first row can start with the most blanks.
  void Start(Arrangements& starts) const {
    std::array<int, 18> leads;
    for (int line = 0; line < 18; ++line) {
      int empty = 0;
      int most = 0;
      for (const Triad& triad : lines_[line]) {
        const int blanks = kLeads[kAllOrders][triad.filled].blanks;
        empty += blanks / 3;
        most = std::max(most, blanks % 3);
      }
      leads[line] = 3 * empty + most;
    }
    const int best = *std::max_element(leads.begin(), leads.end());
    for (const int first : {0, 9}) {
      std::uint32_t lines = 0;
      for (int line = first; line < first + 9; ++line) lines |= leads[line] == best ? 1 << line : 0;
      if (lines == 0) continue;
      for (const auto& stacks : kOrders) {
        starts.push_back({{}, kAnyOrder, 0x1FFU << first, Distinct(lines), stacks, 0});
      }
    }
  }

  int LeadingBlanks(const Arrangement& from, int line) const {
    auto blanks = [&](int place) -> int {
      return kLeads[from.orders >> 8 * place & kAllOrders][lines_[line][from.stacks[place]].filled]
          .blanks;
    };
    const int left = blanks(0), middle = blanks(1), right = blanks(2);
    return left + (left == 3 ? middle : 0) + (left + middle == 6 ? right : 0);
  }

  // Sets best_row_ and winners_. Most rows lose on their leading blanks, which are cheap to count.
  void AddRow(const Arrangements& tied) {
    int most = 0;
    for (const Arrangement& from : tied) {
      for (unsigned lines = from.next_lines; lines != 0; lines &= lines - 1) {
        most = std::max(most, LeadingBlanks(from, std::countr_zero(lines)));
      }
    }
    best_row_ = ~std::uint64_t{0};
    for (const Arrangement& from : tied) {
      for (unsigned lines = from.next_lines; lines != 0; lines &= lines - 1) {
        const int line = std::countr_zero(lines);
        if (LeadingBlanks(from, line) != most) continue;
        Arrangement next = from;
        next.unused_lines &= ~(1U << line);
        const std::uint32_t rest_of_band = next.unused_lines & 7U << line / 3 * 3;
        next.next_lines = Distinct(rest_of_band != 0 ? rest_of_band : next.unused_lines);
        Extend(next, line, 0, from.orders, 0);
      }
    }
  }

  // `row` holds the labels to the left of `place`, four bits each, and does not lose to best_row_.
  void Extend(Arrangement& next, int line, int place, OrderSets sets, std::uint64_t row) {
    for (; place < 3; ++place) {
      const Triad& triad = lines_[line][next.stacks[place]];
      row <<= 12;
      if (triad.filled == 0) continue;
      const int shift = 8 * place;
      const Lead lead = kLeads[sets >> shift & kAllOrders][triad.filled];
      sets = Narrowed(sets, shift, lead.orders);
      const unsigned given_before = next.labels_given;
      next.Introduce(triad, shift);
      if (next.labels_given - given_before + lead.blanks == 3) {
        // Only blanks and then new digits, which count up in any order.
        row |= (0x123 + 0x111 * given_before) >> 4 * lead.blanks;
      } else if ((triad.filled & (triad.filled - 1)) == 0) {
        row |= next.labels[triad.digits[triad.filled / 2]].Settle(sets) << 4 * (2 - lead.blanks);
      } else {
        return ExtendInEachOrder(next, line, place, sets, row);
      }
      if (row > best_row_ >> 12 * (2 - place)) return;
    }
    if (row < best_row_) winners_->erase(winners_->begin(), winners_->end());
    best_row_ = row;
    next.orders = sets;
    winners_->push_back(next);
  }

  // For a triad of several digits. Orders that tie stay together if they ask the same of the
  // other stacks.
  void ExtendInEachOrder(Arrangement& next, int line, int place, OrderSets sets,
                         std::uint64_t row) {
    const Triad& triad = lines_[line][next.stacks[place]];
    const int shift = 8 * place;
    std::array<OrderSets, 6> ties;
    int tie_count = 0;
    unsigned smallest = ~0U;
    for (unsigned left = sets >> shift & kAllOrders; left != 0; left &= left - 1) {
      OrderSets narrowed = Narrowed(sets, shift, left & -left);
      unsigned cells = 0;
      for (const int column : kOrders[std::countr_zero(left)]) {
        const int digit = triad.digits[column];
        const unsigned label = next.labels[digit].Settle(narrowed);
        cells = cells << 4 | (digit != 0 ? label : 0);
      }
      if (cells > smallest) continue;
      if (cells < smallest) tie_count = 0;
      smallest = cells;
      int tie = 0;
      while (tie < tie_count && Narrowed(ties[tie] ^ narrowed, shift, 0) != 0) ++tie;
      if (tie == tie_count) ties[tie_count++] = 0;
      ties[tie] |= narrowed;
    }
    row |= smallest;
    if (row > best_row_ >> 12 * (2 - place)) return;
    for (int tie = 0; tie < tie_count; ++tie) Extend(next, line, place + 1, ties[tie], row);
  }

  std::array<std::array<Triad, 3>, 18> lines_;
  std::uint32_t same_as_last_ = 0;  // the lines that equal the one above them in their band
  std::uint32_t same_as_top_ = 0;   // likewise, the one two above
  std::uint64_t best_row_ = 0;
  Arrangements lists_[2];
  Arrangements* winners_ = nullptr;
};

}  // namespace
}  // namespace ninefold::canon

namespace ninefold {

Grid Canonical(const Grid& grid) {
  const bool solved = std::memchr(grid.data(), 0, kCells) == nullptr && !HasConflict(grid);
  return solved ? canon::CanonicalSolution(grid) : canon::CanonSearch(grid).Run();
}

}  // namespace ninefold
