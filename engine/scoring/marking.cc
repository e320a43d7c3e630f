#include "engine/scoring/marking.h"

#include <bit>

#include "engine/core/cell_text.h"
#include "engine/core/geometry.h"
#include "engine/core/grid.h"
#include "engine/core/status.h"

namespace ninefold {
namespace {

// How many cells pass a test of three grids, which is made on 16 cells at a time.
template <class Test>
std::uint16_t CountCells(GridView a, GridView b, GridView c, Test test) {
  Bytes16 counts = {};
  int at = 0;
  for (; at + 16 <= a.size(); at += 16) {
    counts -= reinterpret_cast<Bytes16>(
        test(LoadBytes(a.data() + at), LoadBytes(b.data() + at), LoadBytes(c.data() + at)));
  }
  int count = 0;
  for (int lane = 0; lane < 16; ++lane) count += counts[lane];
  for (; at < a.size(); ++at) count += test(a[at], b[at], c[at]) ? 1 : 0;
  return count;
}

// Branch and bound, for the solution of an ambiguous puzzle that has the most of an answer's
// digits.
class NearestSolution {
 public:
  // Some solution is known to have `known` of them.
  NearestSolution(GridView puzzle, GridView answer, int known)
      : puzzle_(puzzle), answer_(answer), most_(known), nodes_left_(810'000 / puzzle.size()) {
    Search(AnyGrid(puzzle));
  }

  int agreements() const { return most_; }

 private:
  void Search(AnyGrid grid) {
    if (--nodes_left_ < 0 || !FillSingles(grid)) return;
    int possible = 0;
    int tightest = -1;
    unsigned choices = ~0U;
    for (int cell = 0; cell < grid.size(); ++cell) {
      const unsigned digits = grid[cell] != 0 ? 1U << (grid[cell] - 1) : DigitsLeftFor(grid, cell);
      possible += puzzle_[cell] == 0 && (digits & Wanted(cell)) != 0 ? 1 : 0;
      if (grid[cell] != 0 || std::popcount(digits) >= std::popcount(choices)) continue;
      tightest = cell;
      choices = digits;
    }
    if (tightest < 0) most_ = std::max(most_, possible);
    while (choices != 0 && possible > most_) {
      grid[tightest] = (choices & Wanted(tightest)) != 0 ? answer_[tightest] : LowestDigit(choices);
      choices ^= 1U << (grid[tightest] - 1);
      Search(grid);
    }
  }

  unsigned Wanted(int cell) const { return (1U << answer_[cell]) >> 1; }

  GridView puzzle_;
  GridView answer_;
  int most_;
  int nodes_left_;  // a nearly empty puzzle has too many solutions to compare
};

}  // namespace

Marked MarkAnswer(GridView puzzle, const AnyVerdict& verdict, std::optional<GridView> answer) {
  const auto count = [&](auto test) {
    return CountCells(puzzle, answer.value_or(puzzle), verdict.solution, test);
  };
  const std::uint16_t blanks = count([](auto given, auto, auto) { return given == 0; });
  if (!answer) return {Mark::kUnreadable, blanks, 0};
  const bool solvable = HasSolution(verdict.status);
  if (solvable && *answer == verdict.solution) return {Mark::kCorrect, blanks, blanks};

  const bool changed = count([](auto given, auto said, auto) {
                         return given != 0 && said != 0 && said != given;
                       }) > 0;
  const bool complete = IsComplete(*answer);
  Mark mark = complete ? Mark::kCorrect : Mark::kBlanksLeft;
  if (changed) {
    mark = Mark::kGivenChanged;
  } else if ((complete && verdict.status == Status::kUnique) || HasConflict(*answer)) {
    mark = Mark::kRuleBroken;
  }
  if (mark == Mark::kCorrect) return {mark, blanks, blanks};
  if (!solvable) return {mark, blanks, 0};

  std::uint16_t right =
      count([](auto given, auto said, auto solved) { return given == 0 && said == solved; });
  if (verdict.status == Status::kMultiple) {
    right = NearestSolution(puzzle, *answer, right).agreements();
  }
  return {mark, blanks, right};
}

}  // namespace ninefold
