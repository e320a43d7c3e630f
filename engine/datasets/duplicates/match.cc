#include "engine/datasets/duplicates/match.h"

#include "engine/canon/canon.h"
#include "engine/canon/sized_class.h"
#include "engine/rating/pencil_marks.h"

namespace ninefold {
namespace {

Fingerprint EquivalenceClassOf(GridView grid) {
  if (grid.geometry().IsClassic()) return FingerprintOf(Canonical(grid.classic()));
  return MatchesBySymmetry(grid.geometry()) ? ClassByRefinement(grid) : FingerprintOf(grid);
}

// Singles that end in a contradiction could have filled in anything, so then none is.
AnyGrid WithSingles(GridView puzzle) {
  if (!puzzle.geometry().IsClassic()) {
    AnyGrid filled(puzzle);
    return FillSingles(filled) ? filled : AnyGrid(puzzle);
  }
  PencilMarks marks(puzzle.classic());
  while (marks.PlaceSingles()) continue;
  return marks.broken() ? puzzle.classic() : marks.Placed();
}

}  // namespace

// The first of several solutions would not do: it differs between equivalent puzzles.
Fingerprint ClassOf(GridView puzzle, Match match, const AnyVerdict& verdict) {
  if (match == Match::kPuzzle) return EquivalenceClassOf(puzzle);
  const bool solved = match == Match::kSolution && verdict.status == Status::kUnique;
  return solved ? EquivalenceClassOf(verdict.solution) : EquivalenceClassOf(WithSingles(puzzle));
}

MatchClasses AllClassesOf(GridView puzzle, const AnyVerdict& verdict) {
  const AnyGrid filled = WithSingles(puzzle);
  const Fingerprint own = EquivalenceClassOf(puzzle);
  const Fingerprint singles = filled == puzzle ? own : EquivalenceClassOf(filled);
  const bool goes_on = verdict.status == Status::kUnique && filled != verdict.solution;
  return {own, singles, goes_on ? EquivalenceClassOf(verdict.solution) : singles};
}

absl::Span<const Fingerprint> Classifier::Classify(absl::Span<const GridView> puzzles) {
  absl::Span<const AnyVerdict> verdicts;
  if (match_ == Match::kSolution) {
    if (!solver_) solver_.emplace();
    verdicts = solver_->Solve(puzzles, Proof::kUniqueness);
  }
  classes_.resize(puzzles.size());
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    classes_[i] = ClassOf(puzzles[i], match_, verdicts.empty() ? AnyVerdict() : verdicts[i]);
  }
  return classes_;
}

}  // namespace ninefold
