#include "engine/se/se_rater.h"

#include <algorithm>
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
  if (!range.exact_below && finder_->IsSurelyBelow(range.min, grid, solution)) return grade;
  while (!grid.solved() && grade.rating <= ceiling) {
    const se::Deduction step = finder_->Next(grid, {&solution, grade.rating, ceiling});
    if (finder_->exhausted()) return {.technique = {}, .gave_up = true};
    if (step.value > grade.rating) {
      grade.rating = step.value;
      grade.technique = step.technique;
    }
    if (grade.diamond == 0) grade.diamond = grade.rating;
    if (grade.pearl == 0 && (step.placed.First() || step.IsEmpty())) grade.pearl = grade.rating;
    if (step.IsEmpty()) break;
    se::Apply(step, grid);
    if (grade.pearl != 0 && grade.rating >= 23) grid.PlaceSingles();
  }
  return grade;
}

}  // namespace ninefold
