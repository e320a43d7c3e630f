// The lesson's search tree, with the digits used in each row, column and box kept as masks. It
// places the same digits in the same order as `reference`; only the checking is cheaper.
#include "engine/solvers/bitmask.h"

#include "engine/core/geometry.h"
#include "engine/core/grid.h"

namespace ninefold {
namespace {

struct MaskSearch {
  struct Blank {
    std::uint8_t cell, row, column, box;
  };

  const Question& question;
  Answer& answer;
  Grid grid;
  unsigned rows[9] = {}, columns[9] = {}, boxes[9] = {};
  Blank blanks[kCells] = {};
  Blank* end = blanks;
  std::uint64_t placements = 0;

  unsigned Used(Blank at) const { return rows[at.row] | columns[at.column] | boxes[at.box]; }

  void Toggle(Blank at, unsigned digit) {
    rows[at.row] ^= digit;
    columns[at.column] ^= digit;
    boxes[at.box] ^= digit;
  }

  // Returns false if the givens conflict.
  bool Load() {
    for (std::uint8_t cell = 0; cell < kCells; ++cell) {
      const Blank at = {cell, static_cast<std::uint8_t>(RowOf(cell)),
                        static_cast<std::uint8_t>(ColumnOf(cell)),
                        static_cast<std::uint8_t>(BoxOf(cell))};
      if (grid[cell] == 0) *end++ = at;
      if ((Used(at) & DigitBit(grid[cell])) != 0) return false;
      Toggle(at, DigitBit(grid[cell]));
    }
    return true;
  }

  // Returns true when the search is to stop.
  bool Search(const Blank* next) {
    if (next == end) {
      if (answer.solutions == 0) answer.solution = grid;
      return ++answer.solutions == question.limit;
    }
    const Blank at = *next;
    for (unsigned left = ~Used(at) & kAllDigits; left != 0; left &= left - 1) {
      if (placements == question.budget) return answer.gave_up = true;
      ++placements;
      grid[at.cell] = LowestDigit(left);
      Toggle(at, left & -left);
      if (Search(next + 1)) return true;
      Toggle(at, left & -left);
    }
    return false;
  }
};

class BitmaskSolver final : public OneByOneSolver {
  std::uint64_t SolveOne(const Grid& puzzle, const Question& question, Answer& answer) override {
    MaskSearch search{question, answer, puzzle};
    if (search.Load()) search.Search(search.blanks);
    return search.placements;
  }
};

}  // namespace

std::unique_ptr<Solver> MakeBitmask() { return std::make_unique<BitmaskSolver>(); }

}  // namespace ninefold
