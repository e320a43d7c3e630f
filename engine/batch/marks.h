// What the questions that are put together from pencil marks have in common.
#ifndef NINEFOLD_ENGINE_BATCH_MARKS_H_
#define NINEFOLD_ENGINE_BATCH_MARKS_H_

#include "engine/core/any_grid.h"
#include "engine/core/pencil.h"

namespace ninefold {

// For code that takes either kind of puzzle.
constexpr const Candidates& CandidatesOf(const Candidates& marks) { return marks; }
constexpr const Grid& GivensOf(const Grid& grid) { return grid; }
constexpr GridView GivensOf(GridView grid) { return grid; }

// A part of a puzzle: the solutions that have `givens`, which include its own.
constexpr const Grid& WithGivens(const Grid& /*puzzle*/, const Grid& givens) { return givens; }
constexpr Candidates WithGivens(Candidates marks, const Grid& givens) {
  for (int cell = 0; cell < kCells; ++cell) {
    if (givens[cell] != 0) marks[cell] = DigitBit(givens[cell]);
  }
  return marks;
}

// Puts a digit in a cell, and rules it out of the cell's peers.
constexpr void Settle(Candidates& marks, int cell, int digit) {
  marks[cell] = DigitBit(digit);
  for (const int peer : kPeersOfCell[cell]) marks[peer] &= ~DigitBit(digit);
}

// Marks with the same solutions, in which no peer of a given has its digit.
constexpr Candidates WithGivensSettled(Candidates marks) {
  for (int cell = 0; cell < kCells; ++cell) {
    if (kSizeOfSet[marks[cell]] == 1) Settle(marks, cell, LowestDigit(marks[cell]));
  }
  return marks;
}

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_BATCH_MARKS_H_
