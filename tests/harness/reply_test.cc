#include "engine/harness/reply.h"

#include "engine/core/pencil.h"
#include "engine/harness/grading.h"
#include "gtest/gtest.h"
#include "tests/support/grids.h"

namespace ninefold {
namespace {

constexpr Truth kOne = {.solutions = 1};
constexpr Truth kThree = {.solutions = 3};
constexpr Truth kUnsolvable = {};
constexpr Truth kConflict = {.conflict = true};

std::string_view ObjectionTo(const std::string& line, Claim claim, const Truth& truth) {
  return Objection({.puzzle = GridOf(kClassicPuzzle), .truth = truth}, ParseReply(line, claim));
}

TEST(Reply, AnySolutionMeetsTheClaimOfASolution) {
  const std::string solution(kClassicSolution);
  for (const char* end : {"", "\r", " multiple", ",0.002", "\t17"}) {
    EXPECT_EQ(ObjectionTo(" " + solution + end, Claim::kSolution, kThree), "") << end;
  }
}

TEST(Reply, ALineThatIsNoGridMeansNoSolution) {
  const std::string puzzle(kClassicPuzzle);
  for (const std::string& line : {std::string(), std::string("No way."), puzzle + " has none"}) {
    EXPECT_EQ(ObjectionTo(line, Claim::kSolution, kUnsolvable), "");
    EXPECT_EQ(ObjectionTo(line, Claim::kSolution, kConflict), "");
    EXPECT_EQ(ObjectionTo(line, Claim::kSolution, kOne), "a solution was missed");
  }
}

TEST(Reply, SaysWhatIsWrongWithAGrid) {
  std::string grid(kClassicSolution);
  std::swap(grid[2], grid[3]);
  EXPECT_EQ(ObjectionTo(grid, Claim::kSolution, kOne), "the solution repeats a digit");
  grid = kClassicSolution;
  for (char& digit : grid) digit = '1' + '9' - digit;
  EXPECT_EQ(ObjectionTo(grid, Claim::kSolution, kOne), "the solution changes a given");
  EXPECT_EQ(ObjectionTo(std::string(kClassicPuzzle), Claim::kSolution, kOne),
            "the solution is not complete");
}

TEST(Reply, TheClaimOfUniquenessTellsEveryStatusApart) {
  const std::string solution(kClassicSolution);
  const std::string lines[] = {solution, solution + " multiple", "unsolvable", "conflict", "what"};
  const Truth truths[] = {kOne, kThree, kUnsolvable, kConflict};
  for (int said = 0; said < 5; ++said) {
    for (int real = 0; real < 4; ++real) {
      const bool true_of_it =
          said == real || (lines[said] == "unsolvable" && truths[real].conflict);
      EXPECT_EQ(ObjectionTo(lines[said], Claim::kUnique, truths[real]).empty(), true_of_it)
          << lines[said] << " for " << Describe(truths[real]);
    }
  }
}

TEST(Reply, ASolutionMustKeepToThePencilMarks) {
  Candidates marks = CandidatesOf(GridOf(kClassicPuzzle));
  marks[2] &= ~DigitBit(kClassicSolution[2] - '0');
  EXPECT_EQ(Objection(CaseOf(marks), ParseReply(kClassicSolution, Claim::kSolution)),
            "the solution uses a digit that is ruled out");
}

TEST(Reply, ACountIsExactOrAFloor) {
  for (const char* line : {"3", "3+", "2+", " 3\r"}) {
    EXPECT_EQ(ObjectionTo(line, Claim::kCount, kThree), "") << line;
  }
  for (const char* line : {"2", "4", "4+", "0", "0+", "-3", "3.0", "", "conflict"}) {
    EXPECT_NE(ObjectionTo(line, Claim::kCount, kThree), "") << line;
  }
  EXPECT_EQ(ObjectionTo("7", Claim::kCount, {2, /*or_more=*/true}), "");
  EXPECT_NE(ObjectionTo("1", Claim::kCount, {2, /*or_more=*/true}), "");
}

}  // namespace
}  // namespace ninefold
