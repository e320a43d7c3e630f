#include "engine/se/se_rater.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "tests/se/rated.h"

namespace ninefold {
namespace {

RatedPuzzle FirstRated(int least) {
  const std::vector<RatedPuzzle> rows = OwnRated();
  return *std::ranges::find_if(rows, [&](const RatedPuzzle& row) { return row.rating() >= least; });
}

TEST(SeRater, AgreesWithExplainerOnEachTechnique) {
  SeRater rater;
  std::set<std::string_view> techniques;
  for (const RatedPuzzle& row : OwnRated()) {
    const SeGrade grade = rater.Rate(row.puzzle, row.solution);
    const std::vector<std::string> got = {row.fields[0], SeText(grade.rating), SeText(grade.pearl),
                                          SeText(grade.diamond), std::string(grade.technique)};
    EXPECT_EQ(got, row.fields);
    techniques.insert(grade.technique);
  }
  EXPECT_GE(techniques.size(), 42);
}

TEST(SeRater, RatesAFullGridZeroAndItsLastCellOne) {
  const Grid solution = GridOf(kClassicSolution);
  Grid puzzle = solution;
  EXPECT_EQ(SeRater().Rate(puzzle, solution).rating, 0);
  puzzle[40] = 0;
  EXPECT_EQ(SeRater().Rate(puzzle, solution).rating, 10);
}

TEST(SeRater, StoppingEarlyNeverChangesWhatARangeHolds) {
  SeRater rater;
  for (const RatedPuzzle& row : OwnRated()) {
    const int rating = row.rating();
    if (rating > 90) continue;
    for (const auto& [min, max] : {std::pair(rating, rating),
                                   {rating, kHighestSe},
                                   {rating + 1, kHighestSe},
                                   {0, rating - 1},
                                   {70, 80}}) {
      for (const bool exact : {true, false}) {
        const SeRange range = {min, max, exact, exact};
        const SeGrade grade = rater.Rate(row.puzzle, row.solution, range);
        EXPECT_EQ(range.Holds(grade), min <= rating && rating <= max) << row.fields[0];
        EXPECT_LE(grade.rating, rating) << row.fields[0];
        EXPECT_TRUE(!exact || rating > max || grade.rating == rating) << row.fields[0];
      }
    }
  }
}

TEST(SeRater, AnUpperBoundSavesTheWork) {
  const RatedPuzzle hard = FirstRated(93);
  SeRater rater(300);
  EXPECT_TRUE(rater.Rate(hard.puzzle, hard.solution).gave_up);
  const SeGrade grade = rater.Rate(hard.puzzle, hard.solution, {.max = 70});
  EXPECT_FALSE(grade.gave_up);
  EXPECT_GT(grade.rating, 70);
}

TEST(SeRater, GivesUpWhenAskedToStop) {
  const RatedPuzzle hard = FirstRated(90);
  const std::stop_source source;
  SeRater rater(kUnlimited, source.get_token());
  EXPECT_FALSE(rater.Rate(hard.puzzle, hard.solution).gave_up);
  source.request_stop();
  EXPECT_TRUE(rater.Rate(hard.puzzle, hard.solution).gave_up);
}

}  // namespace
}  // namespace ninefold
