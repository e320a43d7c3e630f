// The lesson's search tree, with the digits used in each row, column and box kept as masks. It
// places the same digits in the same order as `reference`; only the checking is cheaper.
#include "engine/solvers/bitmask.h"

#include "engine/core/pencil.h"
#include "engine/solvers/masks.h"

namespace ninefold {
namespace {

template <class Watcher>
struct MaskSearch {
  const Question& question;
  Answer& answer;
  [[no_unique_address]] Watcher watcher;
  const Candidates& puzzle;
  UnitMasks masks = {};
  DigitSet untried[kCells] = {};  // at each depth; the lowest of them is the one now placed

  // Returns true when the search is to stop.
  bool CountSolution() {
    watcher.Solved();
    if (Grid* solution = question.PlaceOfNext(answer)) {
      *solution = GivensOf(puzzle);
      for (int i = 0; i < masks.blank_count; ++i) {
        (*solution)[masks.blanks[i].cell] = LowestDigit(untried[i]);
      }
    }
    return ++answer.solutions == question.limit;
  }

  // The digits to try at a new depth.
  unsigned Select(std::ptrdiff_t depth) {
    watcher.Select(masks.blanks[depth].cell, masks.DigitsLeft(masks.blanks[depth]));
    return masks.DigitsLeft(masks.blanks[depth]);
  }

  // A loop, because a call for each placement would cost as much as the placement.
  std::uint64_t Run() {
    if (!masks.Load(puzzle)) return 0;
    const std::uint64_t budget = question.budget;
    const std::ptrdiff_t full = masks.blank_count;
    std::uint64_t placements = 0;
    bool descend = true;
    for (std::ptrdiff_t depth = 0;; ++depth) {
      if (descend && depth == full && CountSolution()) return placements;
      unsigned left = descend && depth != full ? Select(depth) : 0;
      while (left == 0) {
        if (--depth < 0) return placements;
        left = untried[depth];
        masks.Toggle(masks.blanks[depth], left & -left);
        watcher.Undo(masks.blanks[depth].cell, LowestDigit(left));
        left &= left - 1;
      }
      if (placements == budget) {
        answer.gave_up = true;
        return placements;
      }
      ++placements;
      untried[depth] = left;
      masks.Toggle(masks.blanks[depth], left & -left);
      descend = watcher.Place(masks.blanks[depth].cell, LowestDigit(left));
    }
  }
};

class BitmaskSolver final : public OneByOneSolver {
  std::uint64_t SolveOne(const Candidates& puzzle, const Question& question,
                         Answer& answer) override {
    return MaskSearch<NoObserver>{question, answer, {}, puzzle}.Run();
  }
};

}  // namespace

std::unique_ptr<Solver> MakeBitmask() { return std::make_unique<BitmaskSolver>(); }

Answer ObserveBitmask(const Grid& puzzle, const Question& question, Observer& observer) {
  Answer answer = {};
  MaskSearch<Observer&>{question, answer, observer, CandidatesOf(puzzle)}.Run();
  return answer;
}

}  // namespace ninefold
