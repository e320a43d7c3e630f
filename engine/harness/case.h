// A puzzle, with what is known to be true of it.
#ifndef NINEFOLD_ENGINE_HARNESS_CASE_H_
#define NINEFOLD_ENGINE_HARNESS_CASE_H_

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "absl/types/span.h"
#include "engine/core/transform.h"
#include "ninefold/types.h"

namespace ninefold {

struct Truth {
  std::uint64_t solutions = 0;
  bool or_more = false;  // the count stopped there
  bool conflict = false;
};

struct Case {
  enum class Basis : std::uint8_t {
    kJudge,
    kStandIns,   // the judge ran out of budget, and two other variants agree
    kUndecided,  // fewer than two of them finished
    kDisputed,   // two finished and disagree, so one of them is faulty
  };

  bool decided() const { return basis == Basis::kJudge || basis == Basis::kStandIns; }

  AnyGrid puzzle;         // of pencil marks, the cells that have one candidate
  AnyGrid solution = {};  // one of them, if there is any
  bool solution_is_first = false;
  Basis basis = Basis::kUndecided;
  Truth truth = {};
  std::size_t place = 0;                         // where it came from, as its maker counts
  std::shared_ptr<const Candidates> marks = {};  // set for a pencil-mark puzzle
};

Case CaseOf(const Candidates& marks, std::size_t place = 0);

// Puzzle `place` of a corpus, whose `marks` are empty or one for each puzzle.
Case CaseAt(GridSpan puzzles, absl::Span<const Candidates> marks, std::size_t place);

// Of any 9x9 case: a given has one candidate, and a blank all nine.
Candidates MarksOf(const Case& item);

// A digit of 0 makes a blank. The rest of the case stays as it was.
void SetCell(Case& item, int cell, int digit);

bool SamePuzzle(const Case& a, const Case& b);

// Givens, or for pencil marks the candidates that are ruled out.
int CountClues(const Case& item);

// A batch is of one kind, so if any case has pencil marks, all are asked in that form. Empty if
// none has.
std::vector<Candidates> MarksOfBatch(absl::Span<const Case> cases);

GridList GridsOfBatch(absl::Span<const Case> cases);

// What is true of a puzzle is true of each transform of it.
Case RandomlyTransformed(Case item, Random& random);

// Two cases that are quick for any solver: a grid with one blank, and a complete grid without its
// ones and twos, which can therefore swap places.
Case SimplestCase(Geometry geometry = {});
Case CaseWithSeveralSolutions(Geometry geometry = {});

// The puzzle as one line, as `solve` reads it.
std::string ToString(const Case& item);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_HARNESS_CASE_H_
