// The lesson's search tree, with the digits used in each row, column and box kept as masks. It
// places the same digits in the same order as `reference`; only the checking is cheaper.
#include "engine/solvers/scalar/bitmask.h"

#include <algorithm>

#include "engine/core/pencil.h"
#include "engine/solvers/scalar/masks.h"
#include "engine/solvers/scalar/one_by_one.h"

namespace ninefold {
namespace {

template <class Shape, class Watcher>
struct MaskSearch {
  UnitMasks<Shape> masks;
  const Question& question;
  Answer& answer;
  [[no_unique_address]] Watcher watcher;
  // At each depth. The lowest of them is the one now placed.
  typename Shape::Digits untried[Shape::kMostCells] = {};

  // Returns true when the search is to stop.
  bool CountSolution() {
    watcher.Solved();
    if (std::uint8_t* solution = question.PlaceOfNext(answer)) {
      std::copy_n(masks.grid, masks.shape.cells(), solution);
      for (int i = 0; i < masks.blank_count; ++i) {
        solution[masks.blanks[i].cell] = LowestDigit(untried[i]);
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
  std::uint64_t Run(const typename Shape::Marks& puzzle) {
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

template <class Shape>
using Bitmask = Unwatched<MaskSearch, Shape>;

}  // namespace

std::unique_ptr<Solver> MakeBitmask() { return MakeOneByOne<Bitmask>(); }

Answer ObserveBitmask(const Grid& puzzle, const Question& question, Observer& observer) {
  Answer answer = {};
  MaskSearch<Classic, Observer&>{UnitMasks(Classic()), question, answer, observer}.Run(
      CandidatesOf(puzzle));
  return answer;
}

}  // namespace ninefold
