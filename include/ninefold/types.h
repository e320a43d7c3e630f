// The vocabulary of the library: a grid, and what can be said about one.
#ifndef NINEFOLD_TYPES_H_
#define NINEFOLD_TYPES_H_

#include <array>
#include <cstdint>

namespace ninefold {

// The 81 cells in row order: 1 to 9, or 0 for a blank.
using Grid = std::array<std::uint8_t, 81>;

// A pencil-mark puzzle: the digits that each cell may hold, in row order. Bit d - 1 is digit d.
using Candidates = std::array<std::uint16_t, 81>;

enum class Status : std::uint8_t {
  kUnique,      // exactly one solution
  kMultiple,    // several solutions
  kUnsolvable,  // the givens break no rule, yet no solution exists
  kConflict,    // a digit is given twice in a row, column or box
  kMalformed,   // meant as a puzzle, but not one
  kGaveUp,      // the budget ran out
  kSolved,      // a solution was found, and nobody looked for a second
};

struct Verdict {
  // The only solution, or the lexicographically first of several, or any one under kSolved.
  // Blank under every other status.
  Grid solution;
  Status status;
};

}  // namespace ninefold

#endif  // NINEFOLD_TYPES_H_
