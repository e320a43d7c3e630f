#include "engine/generate/clue_removal.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include "engine/core/grid.h"

namespace ninefold {
namespace {

// Nothing if there is no given to remove. An orbit has its turn at its first cell.
std::optional<AnyGrid> WithoutOrbit(const AnyGrid& puzzle, int first, Symmetry symmetry) {
  if (puzzle[first] == 0) return std::nullopt;
  AnyGrid rest = puzzle;
  for (int cell = first; rest[cell] != 0;
       cell = ImageOf(cell, symmetry, puzzle.geometry().side())) {
    if (cell < first) return std::nullopt;
    rest[cell] = 0;
  }
  return rest;
}

}  // namespace

ClueRemoval::ClueRemoval(GridView start, int fewest_clues, Random* random)
    : puzzle(start), fewest(fewest_clues), order(start.size()) {
  std::iota(order.begin(), order.end(), 0);
  if (random != nullptr) random->Shuffle(order);
}

void RemoveClues(absl::Span<ClueRemoval> removals, Symmetry symmetry, Solver* solver,
                 Question question) {
  question.wants_solution = false;
  GridList trials;
  std::vector<ClueRemoval*> asking;
  Answers answers;
  for (int step = 0; !removals.empty() && step < removals[0].puzzle.size(); ++step) {
    trials.clear();
    asking.clear();
    for (ClueRemoval& removal : removals) {
      const std::optional<AnyGrid> rest =
          WithoutOrbit(removal.puzzle, removal.order[step], symmetry);
      if (removal.gave_up || !rest || CountGivens(*rest) < removal.fewest) continue;
      trials.push_back(*rest);
      asking.push_back(&removal);
    }
    if (solver != nullptr && !asking.empty()) answers.Ask(*solver, trials, question);
    for (std::size_t i = 0; i < asking.size(); ++i) {
      asking[i]->gave_up = solver != nullptr && answers[i].gave_up;
      if (asking[i]->gave_up || (solver != nullptr && answers[i].solutions == question.limit))
        continue;
      std::ranges::copy(trials[i], asking[i]->puzzle.begin());
    }
  }
}

}  // namespace ninefold
