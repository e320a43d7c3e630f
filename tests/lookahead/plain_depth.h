// Trial-and-error depth, straight from its definition. It shares nothing with engine/lookahead.
#ifndef NINEFOLD_TESTS_LOOKAHEAD_PLAIN_DEPTH_H_
#define NINEFOLD_TESTS_LOOKAHEAD_PLAIN_DEPTH_H_

#include <algorithm>
#include <array>

#include "engine/core/geometry.h"
#include "ninefold/types.h"

namespace ninefold::plain {

struct Marks {
  std::array<DigitSet, 81> digits;
  std::array<bool, 81> filled;
};

inline bool OneAtMost(DigitSet digits) { return (digits & (digits - 1)) == 0; }

// Returns false on a contradiction, as the next two do.
inline bool Fill(Marks& marks, int cell, DigitSet digit) {
  marks.digits[cell] = digit;
  marks.filled[cell] = true;
  for (const int peer : kPeersOfCell[cell]) {
    if ((marks.digits[peer] &= ~digit) == 0) return false;
  }
  return true;
}

inline bool FollowSingles(Marks& marks) {
  for (bool moved = true; moved;) {
    moved = false;
    for (int cell = 0; cell < 81; ++cell) {
      if (marks.filled[cell] || !OneAtMost(marks.digits[cell])) continue;
      if (!Fill(marks, cell, marks.digits[cell])) return false;
      moved = true;
    }
    for (const auto& unit : kCellsOfUnit) {
      DigitSet once = 0;
      DigitSet twice = 0;
      for (const int cell : unit) {
        twice |= once & marks.digits[cell];
        once |= marks.digits[cell];
      }
      if (once != kAllDigits) return false;
      for (const int cell : unit) {
        const DigitSet hidden = marks.digits[cell] & ~twice;
        if (hidden == 0 || marks.filled[cell]) continue;
        if (!OneAtMost(hidden) || !Fill(marks, cell, hidden)) return false;
        moved = true;
      }
    }
  }
  return true;
}

inline bool RunToDepth(Marks& marks, int depth) {
  if (!FollowSingles(marks)) return false;
  for (bool moved = depth > 0; moved;) {
    moved = false;
    for (int cell = 0; cell < 81; ++cell) {
      for (DigitSet digit = 1; digit <= kAllDigits && !marks.filled[cell]; digit <<= 1) {
        if ((marks.digits[cell] & digit) == 0) continue;
        Marks assumed = marks;
        if (Fill(assumed, cell, digit) && RunToDepth(assumed, depth - 1)) continue;
        marks.digits[cell] ^= digit;
        if (!FollowSingles(marks)) return false;
        moved = true;
      }
    }
  }
  return true;
}

// `puzzle` has exactly one solution.
inline int DepthOf(const Grid& puzzle) {
  Marks marks = {};
  marks.digits.fill(kAllDigits);
  for (int cell = 0; cell < 81; ++cell) {
    if (puzzle[cell] != 0) Fill(marks, cell, DigitBit(puzzle[cell]));
  }
  for (int depth = 0;; ++depth) {
    RunToDepth(marks, depth);
    if (std::ranges::count(marks.filled, true) == 81) return depth;
  }
}

}  // namespace ninefold::plain

#endif  // NINEFOLD_TESTS_LOOKAHEAD_PLAIN_DEPTH_H_
