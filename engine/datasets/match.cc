#include "engine/datasets/match.h"

#include "engine/puzzles/canon.h"
#include "engine/puzzles/pencil_marks.h"

namespace ninefold {
namespace {

Fingerprint EquivalenceClassOf(const Grid& grid) { return FingerprintOf(Canonical(grid)); }

// Singles that end in a contradiction could have filled in anything, so then none is.
Grid WithSingles(const Grid& puzzle) {
  PencilMarks marks(puzzle);
  while (marks.PlaceSingles()) continue;
  return marks.broken() ? puzzle : marks.Placed();
}

}  // namespace

// The first of several solutions would not do: it differs between equivalent puzzles.
Fingerprint ClassOf(const Grid& puzzle, Match match, const Verdict& verdict) {
  if (match == Match::kPuzzle) return EquivalenceClassOf(puzzle);
  const bool solved = match == Match::kSolution && verdict.status == Status::kUnique;
  return EquivalenceClassOf(solved ? verdict.solution : WithSingles(puzzle));
}

MatchClasses AllClassesOf(const Grid& puzzle, const Verdict& verdict) {
  const Grid filled = WithSingles(puzzle);
  const Fingerprint own = EquivalenceClassOf(puzzle);
  const Fingerprint singles = filled == puzzle ? own : EquivalenceClassOf(filled);
  const bool goes_on = verdict.status == Status::kUnique && filled != verdict.solution;
  return {own, singles, goes_on ? EquivalenceClassOf(verdict.solution) : singles};
}

absl::Span<const Fingerprint> Classifier::Classify(absl::Span<const Grid> puzzles) {
  Prepare(puzzles);
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    classes_[i] = ClassOf(puzzles[i], match_, verdicts_[i]);
  }
  return classes_;
}

absl::Span<const Fingerprint> Classifier::Classify(const Chunk& chunk) {
  Prepare(chunk.puzzles());
  for (std::size_t i = 0; i < chunk.size(); ++i) {
    if (!chunk.record(i).malformed) classes_[i] = ClassOf(chunk.puzzles()[i], match_, verdicts_[i]);
  }
  return classes_;
}

void Classifier::Prepare(absl::Span<const Grid> puzzles) {
  classes_.resize(puzzles.size());
  verdicts_.resize(puzzles.size());
  if (match_ != Match::kSolution) return;
  if (!solver_) solver_.emplace();
  solver_->Solve(puzzles, Proof::kUniqueness, absl::MakeSpan(verdicts_));
}

}  // namespace ninefold
