#include "engine/se/step_finder.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <memory>

#include "tests/se/rated.h"

namespace ninefold::se {
namespace {

std::vector<Literal> LiteralsOf(const Deduction& step) {
  std::vector<Literal> literals;
  step.placed.ForEach([&](Candidate candidate) { literals.push_back(On(candidate)); });
  step.removed.ForEach([&](Candidate candidate) { literals.push_back(Off(candidate)); });
  return literals;
}

bool IsTrue(Literal literal, const Grid& solution) {
  return (solution[CandidateOf(literal) / 9] == CandidateOf(literal) % 9 + 1) == IsOn(literal);
}

// One finder never sees the solution, so its steps can agree with it only by being sound.
void CheckSteps(const std::vector<RatedPuzzle>& rows, std::size_t stride) {
  const auto blind = std::make_unique<StepFinder>();
  const auto told = std::make_unique<StepFinder>();
  for (std::size_t i = 0; i < rows.size(); i += stride) {
    const RatedPuzzle& row = rows[i];
    blind->Start(kUnlimited);
    told->Start(kUnlimited);
    int hardest = 0;
    for (CandidateGrid grid(row.puzzle); !grid.solved();) {
      const Deduction step = blind->Next(grid, {nullptr, hardest});
      const std::vector<Literal> literals = LiteralsOf(step);
      ASSERT_FALSE(literals.empty()) << row.fields[0];
      for (const Literal literal : literals) {
        ASSERT_TRUE(IsTrue(literal, row.solution) && grid.open().Has(CandidateOf(literal)))
            << row.fields[0] << ' ' << step.technique;
      }
      const Deduction quicker = told->Next(grid, {&row.solution, hardest});
      ASSERT_EQ(quicker.value, step.value) << row.fields[0];
      if (hardest < kTakesStepsTogether) {
        ASSERT_EQ(LiteralsOf(quicker), literals) << row.fields[0] << ' ' << step.technique;
      }
      hardest = std::max(hardest, step.value);
      Apply(step, grid);
    }
  }
}

TEST(StepFinder, StepsAreSoundAndDoNotDependOnKnowingTheSolution) { CheckSteps(OwnRated(), 1); }

TEST(StepFinder, SoAreThoseOnASampleOfThePublicFiles) {
  const std::vector<RatedPuzzle> typical = ReadRated("../shared/ratings/typical.csv");
  if (typical.empty()) GTEST_SKIP() << "the public files are not present";
  CheckSteps(typical, 20);
  CheckSteps(ReadRated("../shared/ratings/ladder.csv"), 15);
}

// No puzzle of ours needs the deepest levels, so they are run where a plain dynamic chain would do.
TEST(DynamicChains, EveryLevelIsSoundAndRefutesAllThatSinglesDo) {
  const std::vector<RatedPuzzle> rows = OwnRated();
  const RatedPuzzle& row = *std::ranges::find(rows, 88, &RatedPuzzle::rating);
  const auto finder = std::make_unique<StepFinder>();
  finder->Start(kUnlimited);
  CandidateGrid grid(row.puzzle);
  for (Deduction step = finder->Next(grid, {}); step.value < 88; step = finder->Next(grid, {})) {
    Apply(step, grid);
  }
  std::vector<Candidate> candidates;
  CandidateSet refuted;
  grid.open().ForEach([&](Candidate candidate) {
    candidates.push_back(candidate);
    CandidateGrid assumed = grid;
    assumed.Place(candidate);
    assumed.PlaceSingles();
    refuted.AddIf(assumed.broken().has_value(), candidate);
  });
  ASSERT_TRUE(refuted.First());

  Effort effort;
  const auto chains = std::make_unique<DynamicChains>(effort);
  for (int i = static_cast<int>(Level::kSingles); i <= static_cast<int>(Level::kDynamicForcing);
       ++i) {
    effort.left = 20'000;  // the deepest levels get through only the first few cells
    effort.exhausted = false;
    Findings findings;
    findings.Start(Findings::kEveryValue);
    chains->Find({grid.choices(), candidates}, static_cast<Level>(i), findings);
    CandidateSet missed = refuted;
    for (const Chain& chain : findings.Sorted()) {
      EXPECT_TRUE(IsTrue(chain.conclusion, row.solution)) << "level " << i;
      missed.Drop(CandidateOf(chain.conclusion));
    }
    EXPECT_FALSE(effort.exhausted ? findings.empty() : missed.First().has_value()) << "level " << i;
  }
}

}  // namespace
}  // namespace ninefold::se
