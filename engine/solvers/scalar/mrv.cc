// The masks of `bitmask`, with a better order. The next cell is, by preference:
//
//   1. a cell with one candidate (a naked single), or with none, which is a dead end;
//   2. the only place for a digit in a unit (a hidden single); no place at all is a dead end;
//   3. a cell with the fewest candidates (the "minimum remaining values").
//
// A placement counts as a guess when its cell has another candidate left to try.
#include "engine/solvers/scalar/mrv.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "engine/core/geometry.h"
#include "engine/core/pencil.h"
#include "engine/solvers/scalar/masks.h"
#include "engine/solvers/scalar/one_by_one.h"

namespace ninefold {
namespace {

template <class Shape, class Watcher>
struct FewestFirstSearch {
  using Blank = typename UnitMasks<Shape>::Blank;

  struct Choice {
    Blank* blank;
    unsigned digits;  // none at a dead end
  };

  // For each unit, the digits that have at least one place there, and at least two.
  struct Places {
    typename Shape::Digits one[3 * Shape::kLargestSide] = {}, two[3 * Shape::kLargestSide] = {};

    void Add(int unit, unsigned candidates) {
      two[unit] |= one[unit] & candidates;
      one[unit] |= candidates;
    }
  };

  UnitMasks<Shape> masks;  // its blanks are reordered: the filled ones first, then those still open
  const Question& question;
  Answer& answer;
  [[no_unique_address]] Watcher watcher;
  std::uint64_t guesses = 0;

  Choice SelectCell(Blank* blank) {
    watcher.Select(blank->cell, masks.DigitsLeft(*blank));
    return {blank, masks.DigitsLeft(*blank)};
  }

  Choice SelectOnlyPlace(Blank* open, int unit, int digit) {
    Blank* blank = std::find_if(open, masks.end(), [&](Blank at) {
      return (at.row == unit || at.column == unit || at.box == unit) &&
             (masks.DigitsLeft(at) & 1U << (digit - 1)) != 0;
    });
    watcher.SelectOnlyPlace(blank->cell, digit, unit);
    return {blank, 1U << (digit - 1)};
  }

  Choice Choose(Blank* open) {
    Places places;
    Blank* best = open;
    int fewest = Shape::kLargestSide + 1;
    for (Blank* blank = open; blank != masks.end(); ++blank) {
      const unsigned candidates = masks.DigitsLeft(*blank);
      const int count = Shape::SizeOf(candidates);
      if (count <= 1) return SelectCell(blank);
      best = count < fewest ? blank : best;
      fewest = std::min(count, fewest);
      places.Add(blank->row, candidates);
      places.Add(blank->column, candidates);
      places.Add(blank->box, candidates);
    }
    for (int unit = 0; unit < masks.shape.units(); ++unit) {
      const unsigned scarce = (masks.used[unit] | places.two[unit]) ^ masks.shape.all_digits();
      if (scarce == 0) continue;
      const unsigned homeless = scarce & ~places.one[unit];
      if (homeless == 0) return SelectOnlyPlace(open, unit, LowestDigit(scarce));
      watcher.RejectEverywhere(LowestDigit(homeless), unit);
      return {open, 0};
    }
    return SelectCell(best);
  }

  // Returns true when the search is to stop.
  bool Search(Blank* open) {
    if (open == masks.end()) {
      watcher.Solved();
      if (std::uint8_t* solution = question.PlaceOfNext(answer)) {
        std::copy_n(masks.grid, masks.shape.cells(), solution);
      }
      return ++answer.solutions == question.limit;
    }
    const Choice choice = Choose(open);
    std::swap(*open, *choice.blank);
    const Blank at = *open;
    for (unsigned left = choice.digits; left != 0; left &= left - 1) {
      if (Shape::SizeOf(left) > 1) {
        if (guesses == question.budget) return answer.gave_up = true;
        ++guesses;
      }
      masks.grid[at.cell] = LowestDigit(left);
      masks.Toggle(at, left & -left);
      if (watcher.Place(at.cell, LowestDigit(left)) && Search(open + 1)) return true;
      masks.Toggle(at, left & -left);
      watcher.Undo(at.cell, LowestDigit(left));
    }
    // With the order restored, what follows does not depend on whether a branch was searched.
    std::swap(*open, *choice.blank);
    return false;
  }

  std::uint64_t Run(const typename Shape::Marks& puzzle) {
    if (masks.Load(puzzle)) Search(masks.blanks);
    return guesses;
  }
};

template <class Shape>
using Mrv = Unwatched<FewestFirstSearch, Shape>;

}  // namespace

std::unique_ptr<Solver> MakeMrv() { return MakeOneByOne<Mrv>(); }

Answer ObserveMrv(const Grid& puzzle, const Question& question, Observer& observer) {
  Answer answer = {};
  FewestFirstSearch<Classic, Observer&>{UnitMasks(Classic()), question, answer, observer}.Run(
      CandidatesOf(puzzle));
  return answer;
}

}  // namespace ninefold
