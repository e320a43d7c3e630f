#include "engine/harness/case.h"

#include <algorithm>

#include "engine/core/grid.h"
#include "engine/core/pencil.h"

namespace ninefold {

Case CaseOf(const Candidates& marks, std::size_t place) {
  return {.puzzle = GivensOf(marks), .place = place, .marks = std::make_shared<Candidates>(marks)};
}

Case CaseAt(GridSpan puzzles, absl::Span<const Candidates> marks, std::size_t place) {
  return marks.empty() ? Case{.puzzle = AnyGrid(puzzles[place]), .place = place}
                       : CaseOf(marks[place], place);
}

Candidates MarksOf(const Case& item) {
  return item.marks ? *item.marks : CandidatesOf(item.puzzle.classic());
}

void SetCell(Case& item, int cell, int digit) {
  item.puzzle[cell] = digit;
  if (!item.marks) return;
  Candidates marks = *item.marks;
  marks[cell] = digit == 0 ? kAllDigits : DigitBit(digit);
  item.marks = std::make_shared<Candidates>(marks);
}

bool SamePuzzle(const Case& a, const Case& b) {
  return a.marks || b.marks ? MarksOf(a) == MarksOf(b) : a.puzzle == b.puzzle;
}

int CountClues(const Case& item) {
  if (!item.marks) return CountGivens(item.puzzle);
  int clues = 0;
  for (const DigitSet digits : *item.marks) clues += 9 - kSizeOfSet[digits];
  return clues;
}

std::vector<Candidates> MarksOfBatch(absl::Span<const Case> cases) {
  if (std::none_of(cases.begin(), cases.end(),
                   [](const Case& item) { return item.marks != nullptr; }))
    return {};
  std::vector<Candidates> marks(cases.size());
  std::transform(cases.begin(), cases.end(), marks.begin(), MarksOf);
  return marks;
}

GridList GridsOfBatch(absl::Span<const Case> cases) {
  GridList grids;
  for (const Case& item : cases) grids.push_back(item.puzzle);
  return grids;
}

Case RandomlyTransformed(Case item, Random& random) {
  const Transform transform = RandomTransform(random, item.puzzle.geometry());
  if (item.marks) item.marks = std::make_shared<Candidates>(Transformed(*item.marks, transform));
  item.puzzle = transform(item.puzzle);
  if (item.truth.solutions > 0) item.solution = transform(item.solution);
  item.solution_is_first = item.truth.solutions <= 1;
  return item;
}

Case SimplestCase(Geometry geometry) {
  const AnyGrid full = PatternedGrid(geometry);
  Case item = {full, full, true, Case::Basis::kJudge, {.solutions = 1}};
  item.puzzle[0] = 0;
  return item;
}

Case CaseWithSeveralSolutions(Geometry geometry) {
  const AnyGrid full = PatternedGrid(geometry);
  Case item = {full, full, false, Case::Basis::kJudge, {2, /*or_more=*/true}};
  for (std::uint8_t& digit : item.puzzle) digit = digit > 2 ? digit : 0;
  return item;
}

std::string ToString(const Case& item) {
  return item.marks ? ToString(*item.marks) : ToString(item.puzzle);
}

}  // namespace ninefold
