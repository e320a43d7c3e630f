// One way to lay out the first rows of a grid, in the search for its canonical form.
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
#ifndef NINEFOLD_ENGINE_CANON_ARRANGEMENT_H_
#define NINEFOLD_ENGINE_CANON_ARRANGEMENT_H_

#include <array>
#include <bit>
#include <cstdint>

#include "engine/canon/column_orders.h"

namespace ninefold::canon {

// The three cells that a row has in one stack.
struct Triad {
  std::array<std::uint8_t, 3> digits;
  std::uint8_t filled;  // a bit for each that is not blank
};

// A set of column orders for each of the three places of a stack, a byte each from the left.
using OrderSets = std::uint32_t;
inline constexpr OrderSets kAnyOrder = kAllOrders * 0x010101;

constexpr OrderSets Narrowed(OrderSets sets, int shift, unsigned orders) {
  return sets & ~((kAllOrders & ~orders) << shift);
}

// What a digit becomes: `lowest` or one of the two above it, by the order of the stack in which
// it first appeared. All zero for a blank, and for a digit that has not appeared.
struct OpenLabel {
  std::uint8_t lowest;
  std::uint8_t shift;  // of that stack in OrderSets
  Ranks ranks;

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
  // Labels the digits that appear here for the first time.
  void Introduce(const Triad& triad, int shift) {
    const auto [a, b, c] = triad.digits;
    auto is_new = [&](int digit) { return labels[digit].lowest == 0 ? 1U : 0U; };
    const unsigned fresh = (is_new(a) | is_new(b) << 1 | is_new(c) << 2) & triad.filled;
    const std::uint8_t lowest = labels_given + 1;
    for (unsigned left = fresh; left != 0; ++labels_given) {
      const int digit = triad.digits[std::countr_zero(left)];
      const unsigned own = (a == digit ? 1 : 0) | (b == digit ? 2 : 0) | (c == digit ? 4 : 0);
      labels[digit] = {lowest, static_cast<std::uint8_t>(shift),
                       kRanks[own][fresh][a == b || b == c || a == c ? 1 : 0]};
      left &= ~own;
    }
  }

  std::array<OpenLabel, 10> labels;
  OrderSets orders;
  std::uint32_t unused_lines;  // lines 0 to 8 are the rows, and 9 to 17 the columns
  std::uint32_t next_lines;    // those that may come next
  std::array<std::uint8_t, 3> stacks;
  std::uint8_t labels_given;
};

}  // namespace ninefold::canon

#endif  // NINEFOLD_ENGINE_CANON_ARRANGEMENT_H_
