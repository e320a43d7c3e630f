// Builds the smallest grid a row at a time, keeping every arrangement that ties for the rows so
// far.
//
// An Arrangement fixes the transposition, the order of the stacks and the rows used. It leaves the
// order of each stack's columns open, as a set of the six orders, until a row tells them apart.
// Digits are labelled as they first appear, so a label can be open too:
//
//     source row   . . .  . . .  7 . 4    shows as   . . .  . . .  . 1 2   in two orders of the
//                                                    last stack: 7 is 1 in one and 2 in the other
//     next row     . . 4  . . .  . . .    shows as   . . 1  . . .  . . .   in the order that
//                                                    makes 4 a 1, and the other is dropped
//
// So a complete first row is one arrangement rather than 216, and blank columns cost nothing.
#include "engine/puzzles/canon.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "absl/container/inlined_vector.h"
#include "engine/puzzles/column_orders.h"

namespace ninefold {
namespace {

using column_orders::kAllOrders;
using column_orders::kLeads;
using column_orders::kOrders;
using column_orders::kRanks;

// The three cells that a row has in one stack.
struct Triad {
  std::array<std::uint8_t, 3> digits;
  std::uint8_t filled;  // a bit for each that is not blank
};

// A set of column orders for each of the three places of a stack, a byte each from the left.
using OrderSets = std::uint32_t;
constexpr OrderSets kAnyOrder = kAllOrders * 0x010101;

constexpr OrderSets Narrowed(OrderSets sets, int shift, unsigned orders) {
  return sets & ~((kAllOrders & ~orders) << shift);
}

// What a digit becomes: `lowest` or one of the two above it, by the order of the stack in which
// it first appeared. All zero for a blank, and for a digit that has not appeared.
struct OpenLabel {
  std::uint8_t lowest;
  std::uint8_t shift;  // of that stack in OrderSets
  column_orders::Ranks ranks;

  // Narrows `sets` to the orders that give the lowest label possible, and returns that.
  unsigned Settle(OrderSets& sets) const {
    const unsigned allowed = sets >> shift;
    const bool first = (allowed & ranks.first) != 0;
    const bool second = (allowed & ranks.second) != 0;
    sets = Narrowed(sets, shift, first ? ranks.first : second ? ranks.second : kAllOrders);
    return lowest + (first ? 0 : second ? 1 : 2);
  }
};

struct Arrangement {
  std::array<OpenLabel, 10> labels;
  OrderSets orders;
  std::uint32_t unused_lines;  // lines 0 to 8 are the rows, and 9 to 17 the columns
  std::uint32_t next_lines;    // those that may come next
  std::array<std::uint8_t, 3> stacks;
  std::uint8_t labels_given;
};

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
    Arrangements one, other;
    Arrangements* tied = &one;
    winners_ = &other;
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

  // Labels the digits that appear here for the first time.
  static void Introduce(const Triad& triad, int shift, Arrangement& next) {
    const auto [a, b, c] = triad.digits;
    auto is_new = [&](int digit) { return next.labels[digit].lowest == 0 ? 1U : 0U; };
    const unsigned fresh = (is_new(a) | is_new(b) << 1 | is_new(c) << 2) & triad.filled;
    const std::uint8_t lowest = next.labels_given + 1;
    for (unsigned left = fresh; left != 0; ++next.labels_given) {
      const int digit = triad.digits[std::countr_zero(left)];
      const unsigned own = (a == digit ? 1 : 0) | (b == digit ? 2 : 0) | (c == digit ? 4 : 0);
      next.labels[digit] = {lowest, static_cast<std::uint8_t>(shift),
                            kRanks[own][fresh][a == b || b == c || a == c ? 1 : 0]};
      left &= ~own;
    }
  }

  // `row` holds the labels to the left of `place`, four bits each, and does not lose to best_row_.
  void Extend(Arrangement& next, int line, int place, OrderSets sets, std::uint64_t row) {
    for (; place < 3; ++place) {
      const Triad& triad = lines_[line][next.stacks[place]];
      row <<= 12;
      if (triad.filled == 0) continue;
      const int shift = 8 * place;
      const column_orders::Lead lead = kLeads[sets >> shift & kAllOrders][triad.filled];
      Introduce(triad, shift, next);
      if ((triad.filled & (triad.filled - 1)) != 0) {
        return ExtendInEachOrder(next, line, place, Narrowed(sets, shift, lead.orders), row);
      }
      sets = Narrowed(sets, shift, lead.orders);
      const OpenLabel label = next.labels[triad.digits[triad.filled / 2]];
      row |= label.Settle(sets) << 4 * (2 - lead.blanks);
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
  Arrangements* winners_ = nullptr;
};

}  // namespace

Grid Canonical(const Grid& grid) { return CanonSearch(grid).Run(); }

}  // namespace ninefold
