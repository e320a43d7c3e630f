#include "engine/se/se_rater.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "engine/se/step_finder.h"

namespace ninefold {

std::string SeText(int tenths) {
  return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10);
}

SeRater::SeRater(std::uint64_t budget, std::stop_token stop)
    : budget_(budget), finder_(std::make_unique<se::StepFinder>(std::move(stop))) {}

SeRater::~SeRater() = default;

SeGrade SeRater::Rate(const Grid& puzzle, const Grid& solution, const SeRange& range) {
  finder_->Start(budget_);
  // A rating above this settles whether the puzzle is in the range.
  const int ceiling = range.exact || range.max < kHighestSe ? range.max : range.min - 1;

  SeGrade grade;
  CandidateGrid grid(puzzle);
  if (CandidateGrid copy = grid;
      !range.exact_below && finder_->SolvesWithin(range.min - 1, solution, copy)) {
    return grade;
  }
  std::optional<CandidateGrid> ahead;  // `grid`, and what SolvesWithin has added
  while (!grid.solved() && grade.rating <= ceiling) {
    const se::Deduction step = finder_->Next(grid, {&solution, grade.rating, ceiling});
    if (finder_->exhausted()) return {.technique = {}, .gave_up = true};
    const bool is_hardest = step.value > grade.rating;
    if (is_hardest) {
      grade.rating = step.value;
      grade.technique = step.technique;
    }
    if (grade.diamond == 0) grade.diamond = grade.rating;
    if (grade.pearl == 0 && (step.placed.First() || step.IsEmpty())) grade.pearl = grade.rating;
    if (step.IsEmpty()) break;
    se::Apply(step, grid);
    if (grade.pearl != 0 && grade.rating >= 23) grid.PlaceSingles();

    // Explainer's path need not be followed to its end, once the rest is sure to be no harder.
    if (ahead) se::Apply(step, *ahead);
    if (grade.pearl != 0 && step.value >= (is_hardest ? 66 : 75)) {
      if (!ahead) ahead = grid;
      if (finder_->SolvesWithin(grade.rating, solution, *ahead)) break;
    }
  }
  return grade;
}

}  // namespace ninefold
