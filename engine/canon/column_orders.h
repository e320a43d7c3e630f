// Tables about the six orders of a stack's three columns, for the canonical form.
#ifndef NINEFOLD_ENGINE_CANON_COLUMN_ORDERS_H_
#define NINEFOLD_ENGINE_CANON_COLUMN_ORDERS_H_

#include <array>
#include <bit>
#include <cstdint>

namespace ninefold::canon {

// Which of three things comes first, second and third.
inline constexpr std::array<std::array<std::uint8_t, 3>, 6> kOrders = {
    {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}};

// In a set of orders, bit i stands for kOrders[i].
inline constexpr unsigned kAllOrders = 0x3F;

struct Lead {
  std::uint8_t blanks;  // the most that the three cells can start with
  std::uint8_t orders;  // those that achieve it
};

// By the orders allowed, and the columns that hold a digit (a bit each).
inline constexpr auto kLeads = [] {
  std::array<std::array<Lead, 8>, 64> leads{};
  for (unsigned allowed = 0; allowed <= kAllOrders; ++allowed) {
    for (unsigned filled = 0; filled < 8; ++filled) {
      Lead& lead = leads[allowed][filled];
      for (unsigned left = allowed; left != 0; left &= left - 1) {
        const int order = std::countr_zero(left);
        std::uint8_t blanks = 0;
        while (blanks < 3 && (filled >> kOrders[order][blanks] & 1) == 0) ++blanks;
        if (blanks > lead.blanks) lead = {blanks, 0};
        if (blanks == lead.blanks) lead.orders |= 1 << order;
      }
    }
  }
  return leads;
}();

// The orders in which a digit is the first, or the second, of the new digits in three cells.
struct Ranks {
  std::uint8_t first;
  std::uint8_t second;
};

// By the columns that hold the digit itself, and those that hold each of two other new digits.
constexpr Ranks RanksOf(unsigned own, unsigned rival, unsigned other_rival) {
  Ranks ranks{};
  for (int order = 0; order < 6; ++order) {
    unsigned before = 0;
    for (const int column : kOrders[order]) {
      if ((own >> column & 1) != 0) break;
      before |= 1 << column;
    }
    const int rank = ((before & rival) != 0 ? 1 : 0) + ((before & other_rival) != 0 ? 1 : 0);
    if (rank == 0) ranks.first |= 1 << order;
    if (rank == 1) ranks.second |= 1 << order;
  }
  return ranks;
}

// By the columns that hold the digit, those that hold any new digit, and whether a digit stands
// twice in the three cells.
inline constexpr auto kRanks = [] {
  std::array<std::array<std::array<Ranks, 2>, 8>, 8> table{};
  for (unsigned own = 0; own < 8; ++own) {
    for (unsigned fresh = 0; fresh < 8; ++fresh) {
      const unsigned rivals = fresh & ~own;
      table[own][fresh][0] = RanksOf(own, rivals & -rivals, rivals & (rivals - 1));
      table[own][fresh][1] = RanksOf(own, rivals, 0);
    }
  }
  return table;
}();

}  // namespace ninefold::canon

#endif  // NINEFOLD_ENGINE_CANON_COLUMN_ORDERS_H_
