// The lesson's search tree, with the digits used in each row, column and box kept as masks. It
// places the same digits in the same order as `reference`; only the checking is cheaper.
#include "engine/solvers/bitmask.h"

#include "engine/solvers/masks.h"

namespace ninefold {
namespace {

template <class Watcher>
struct MaskSearch {
  using Blank = UnitMasks::Blank;

  const Question& question;
  Answer& answer;
  [[no_unique_address]] Watcher watcher;
  Grid grid;
  UnitMasks masks = {};
  std::uint64_t placements = 0;

  // Returns true when the search is to stop.
  bool Search(const Blank* next) {
    if (next == masks.end) {
      watcher.Solved();
      if (answer.solutions == 0) answer.solution = grid;
      return ++answer.solutions == question.limit;
    }
    const Blank at = *next;
    watcher.Select(at.cell, masks.Candidates(at));
    for (unsigned left = masks.Candidates(at); left != 0; left &= left - 1) {
      if (placements == question.budget) return answer.gave_up = true;
      ++placements;
      grid[at.cell] = LowestDigit(left);
      masks.Toggle(at, left & -left);
      if (watcher.Place(at.cell, LowestDigit(left)) && Search(next + 1)) return true;
      masks.Toggle(at, left & -left);
      watcher.Undo(at.cell, LowestDigit(left));
    }
    return false;
  }

  std::uint64_t Run() {
    if (masks.Load(grid)) Search(masks.blanks);
    return placements;
  }
};

class BitmaskSolver final : public OneByOneSolver {
  std::uint64_t SolveOne(const Grid& puzzle, const Question& question, Answer& answer) override {
    return MaskSearch<NoObserver>{question, answer, {}, puzzle}.Run();
  }
};

}  // namespace

std::unique_ptr<Solver> MakeBitmask() { return std::make_unique<BitmaskSolver>(); }

Answer ObserveBitmask(const Grid& puzzle, const Question& question, Observer& observer) {
  Answer answer = {};
  MaskSearch<Observer&>{question, answer, observer, puzzle}.Run();
  return answer;
}

}  // namespace ninefold
