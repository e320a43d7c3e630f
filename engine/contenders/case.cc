#include "engine/contenders/case.h"

#include <algorithm>

#include "engine/core/grid.h"
#include "engine/core/pencil.h"

namespace ninefold {

Case CaseOf(const Candidates& marks, std::size_t place) {
  return {.puzzle = GivensOf(marks), .place = place, .marks = std::make_shared<Candidates>(marks)};
}

Case CaseAt(absl::Span<const Grid> puzzles, absl::Span<const Candidates> marks, std::size_t place) {
  return marks.empty() ? Case{.puzzle = puzzles[place], .place = place}
                       : CaseOf(marks[place], place);
}

Candidates MarksOf(const Case& item) {
  return item.marks ? *item.marks : CandidatesOf(item.puzzle);
}

bool SamePuzzle(const Case& a, const Case& b) { return MarksOf(a) == MarksOf(b); }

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

Case Transformed(Case item, const Transform& transform) {
  if (item.marks) item.marks = std::make_shared<Candidates>(Transformed(*item.marks, transform));
  item.puzzle = transform(item.puzzle);
  item.solution = transform(item.solution);
  item.solution_is_first = item.truth.solutions <= 1;
  return item;
}

Case SimplestCase() {
  Case item = {kPatternedGrid, kPatternedGrid, true, Case::Basis::kJudge, {.solutions = 1}};
  item.puzzle[0] = 0;
  return item;
}

Case CaseWithSeveralSolutions() {
  Case item = {kPatternedGrid, kPatternedGrid, false, Case::Basis::kJudge, {2, /*or_more=*/true}};
  for (std::uint8_t& digit : item.puzzle) digit = digit > 2 ? digit : 0;
  return item;
}

std::string ToString(const Case& item) {
  return item.marks ? ToString(*item.marks) : ToString(item.puzzle);
}

}  // namespace ninefold
