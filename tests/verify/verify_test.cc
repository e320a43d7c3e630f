// Faults that only a built-in variant can have. tests/cli has those of outside solvers.
#include "engine/verify/verify.h"

#include <csignal>

#include "engine/solvers/scalar/weighted.h"
#include "engine/verify/write_up.h"
#include "gmock/gmock.h"
#include "tests/support/grids.h"

namespace ninefold::verify {
namespace {

using ::testing::HasSubstr;

using Sabotage = void (*)(absl::Span<const Grid>, const Question&, absl::Span<Answer>);

template <Sabotage kSabotage>
class Sabotaged final : public Solver {
 public:
  static std::unique_ptr<Solver> Make(Isa /*isa*/) { return std::make_unique<Sabotaged>(); }
  static constexpr Variant kVariant = {"sabotaged", "", Make, /*vectorised=*/true};

  std::uint64_t Solve(GridSpan puzzles, const Question& question,
                      absl::Span<Answer> answers) override {
    const std::uint64_t guesses = solver_->Solve(puzzles, question, answers);
    kSabotage(puzzles.classic(), question, answers);
    return guesses;
  }

  std::uint64_t Solve(absl::Span<const Candidates> puzzles, const Question& question,
                      absl::Span<Answer> answers) override {
    return solver_->Solve(puzzles, question, answers);
  }

 private:
  std::unique_ptr<Solver> solver_ = MakeWeighted();
};

void Nothing(absl::Span<const Grid> /*puzzles*/, const Question& /*question*/,
             absl::Span<Answer> /*answers*/) {}

Plan PlanFor(const Variant& variant, std::string_view family_name, std::uint64_t cases = 20) {
  Plan plan = {
      .solvers = {ContenderOf(variant, BestIsa())}, .random = cases, .timeout = 120, .threads = 2};
  for (const Family& family : Families()) {
    if (family.name == family_name) plan.families.push_back(&family);
  }
  return plan;
}

std::string TextOf(const Plan& plan) { return WriteUp(plan, Verify(plan).value(), {}).Text(); }

void DropsTheFirstRefill(absl::Span<const Grid> /*puzzles*/, const Question& /*question*/,
                         absl::Span<Answer> answers) {
  if (answers.size() > 512) answers[512].solutions = 0;
}

TEST(Verify, FindsAFaultThatNeedsMorePuzzlesThanLanes) {
  const Report report =
      Verify(PlanFor(Sabotaged<DropsTheFirstRefill>::kVariant, "full", 250)).value();
  ASSERT_EQ(report.results[0].findings.size(), 1);
  EXPECT_EQ(report.results[0].findings[0].shrunk.failure.batch.size(), 513);
  EXPECT_FALSE(report.Passed());
}

void OverrunsALimit(absl::Span<const Grid> /*puzzles*/, const Question& question,
                    absl::Span<Answer> answers) {
  for (Answer& answer : answers) answer.solutions += question.limit == 3 && answer.solutions == 3;
}

TEST(Verify, AsksAtSeveralLimits) {
  EXPECT_THAT(TextOf(PlanFor(Sabotaged<OverrunsALimit>::kVariant, "many")),
              HasSubstr("the count is past the limit\n  puzzle     " + std::string(81, '.')));
}

void Crashes(absl::Span<const Grid> puzzles, const Question& /*question*/,
             absl::Span<Answer> /*answers*/) {
  for (const Grid& puzzle : puzzles) {
    if (puzzle[0] > 4) std::raise(SIGKILL);
  }
}

TEST(Verify, SurvivesAndShrinksTheCrashOfAVariant) {
  const Report report = Verify(PlanFor(Sabotaged<Crashes>::kVariant, "many")).value();
  const Failure& failure = report.results[0].findings.at(0).shrunk.failure;
  EXPECT_EQ(failure.fault.kind, Fault::Kind::kCrash);
  ASSERT_EQ(failure.batch.size(), 1);
  EXPECT_LE(Complexity(failure.batch[0]), 1);
}

TEST(Verify, WantsTheFirstSolutionFromSolveWhoeverDecidedTheCase) {
  Variant not_in_row_order = Sabotaged<Nothing>::kVariant;
  not_in_row_order.vectorised = false;
  for (const std::uint64_t budget : {kDefaultBudget, std::uint64_t{40}}) {
    Plan plan = PlanFor(not_in_row_order, "many");
    plan.budget = budget;
    not_in_row_order.lesson = false;
    EXPECT_TRUE(Verify(plan)->Passed());
    not_in_row_order.lesson = true;
    EXPECT_THAT(TextOf(plan), HasSubstr("not the lexicographically first"));
  }
}

void GivesUp(absl::Span<const Grid> /*puzzles*/, const Question& /*question*/,
             absl::Span<Answer> answers) {
  for (Answer& answer : answers) answer.gave_up = true;
}

TEST(Verify, DoesNotPassAVariantThatAnswersNothing) {
  EXPECT_THAT(TextOf(PlanFor(Sabotaged<GivesUp>::kVariant, "full")),
              HasSubstr("FAILED  no case could be checked"));
}

TEST(Verify, SaysHowManyCasesTheStandInsDecided) {
  // The lesson places 4,208 digits before it finds this puzzle's solution.
  const Grid corpus[] = {GridOf(kClassicPuzzle), GridOf(kClassicSolution), GridOf("11")};
  const Plan plan = {.solvers = {ContenderOf(*FindVariant("bitmask").value(), BestIsa())},
                     .corpus = corpus,
                     .budget = 4000};
  const std::string text = TextOf(plan);
  EXPECT_THAT(text, HasSubstr("3 cases: 2 decided by reference, 1 by two other variants"));
  EXPECT_THAT(text, HasSubstr("passed  2 cases"));
  EXPECT_THAT(text, HasSubstr("1 of the 3 cases was not checked"));
}

TEST(Blocks, CoverEveryCaseOnceAndDoNotDependOnHowManyFollow) {
  const std::vector<Block> few = BlocksOf({.solvers = {}, .random = 123'456});
  const std::vector<Block> many = BlocksOf({.solvers = {}, .random = 100'000'000});
  std::uint64_t covered = 0;
  for (const Block& block : many) {
    EXPECT_EQ(block.first, covered);
    covered += block.size;
  }
  EXPECT_EQ(covered, 100'000'000);
  for (std::size_t i = 0; i < few.size(); ++i) EXPECT_EQ(few[i].first, many[i].first);
}

}  // namespace
}  // namespace ninefold::verify
