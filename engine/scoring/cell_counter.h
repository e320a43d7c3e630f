// Counts what could be cells in a piece of a reply, whether or not they make a grid.
#ifndef NINEFOLD_ENGINE_SCORING_CELL_COUNTER_H_
#define NINEFOLD_ENGINE_SCORING_CELL_COUNTER_H_

#include <string>
#include <string_view>
#include "engine/core/cell_text.h"
#include "engine/io/notation.h"

namespace ninefold {

class CellCounter {
 public:
  // The notation has one size.
  explicit CellCounter(const Notation& notation) : notation_(notation) {}

  int side() const { return notation_.geometry.side(); }
  int cells() const { return notation_.geometry.cells(); }

  // 0 unless the character is a digit from 1 to 9, or one of the grid's symbols.
  int DigitOf(char c) const {
    const int digit = notation_.DigitOf(c);
    return digit != 0 && digit <= side() ? digit : IsGiven(c) ? c - '0' : 0;
  }
  bool CouldBeCell(char c) const { return DigitOf(c) != 0 || IsBlank(c); }

  // A byte for each, with 0 for a blank. Above 9x9, a number of two figures that stands apart is
  // one.
  std::string CellsIn(std::string_view text) const;
  std::string GivensIn(std::string_view text) const;

  // Whether the givens only number the columns, from 0 or 1.
  bool CountsUp(std::string_view text) const;

 private:
  const Notation& notation_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SCORING_CELL_COUNTER_H_
