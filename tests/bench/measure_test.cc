#include "bench/measure.h"

#include <set>

#include "bench/report.h"
#include "engine/core/grid.h"
#include "gmock/gmock.h"
#include "tests/bench/fake_entrant.h"

namespace ninefold::bench {
namespace {

using testing::HasSubstr;

// A puzzle's cost differs by a factor of 1,000 over the staircase.
FakeEntrant::Behaviour ByGivens(double seconds) {
  return [seconds](const Batch& batch) {
    Lap lap;
    for (const Grid& puzzle : batch.puzzles) {
      lap.seconds += seconds * (CountGivens(puzzle) % 7 == 0 ? 1000 : 1);
    }
    return lap;
  };
}

TEST(Measure, ARatioIsTakenOnTheSlowSolversOwnPuzzles) {
  const Results results =
      Measure(Fakes({ByGivens(1e-3), ByGivens(1e-6)}), {Staircase()}, ThroughputOnly()).value();
  const CorpusResult& corpus = results.corpora[0];
  EXPECT_LT(corpus.Coverage(corpus.plans.at(0).throughput), 40);
  EXPECT_EQ(corpus.Coverage(corpus.plans.at(1).throughput), 40);
  const Estimate speed_up = corpus.Judge(corpus.plans.at(1).against_reference).estimate;
  EXPECT_NEAR(speed_up.low, 1000, 1e-6);
  EXPECT_NEAR(speed_up.high, 1000, 1e-6);
}

TEST(Measure, RepetitionsAreInterleavedAndNoGridIsTimedTwice) {
  std::string order;
  std::multiset<Grid> grids;
  const auto logged = [&](char name) {
    return [&, name](const Batch& batch) {
      order += name;
      if (name == 'a') grids.insert(batch.puzzles.begin(), batch.puzzles.end());
      return Lap{.seconds = 2e-5 * batch.puzzles.size()};
    };
  };
  ASSERT_TRUE(
      Measure(Fakes({logged('r'), logged('a'), logged('b')}), {Staircase()}, ThroughputOnly())
          .ok());
  std::set<std::string> orders;
  for (std::size_t i = 1; i <= 10; ++i) {
    const std::string repetition = order.substr(order.size() - 3 * i, 3);
    EXPECT_THAT(repetition, testing::UnorderedElementsAre('r', 'a', 'b'));
    orders.insert(repetition);
  }
  EXPECT_GT(orders.size(), 2);
  EXPECT_EQ(std::set<Grid>(grids.begin(), grids.end()).size(), grids.size());
}

TEST(Measure, ASolverThatFailsLateKeepsNoTimeAndTheOthersDo) {
  int laps = 0;
  const auto fails_late = [&](const Batch& batch) {
    Lap lap = AtPace(1e-3)(batch);
    if (++laps > 25) lap.fault = {Fault::Kind::kCrash, "boom", 0};
    return lap;
  };
  Settings settings = ThroughputOnly();
  settings.rival = 1;
  const Results results = Measure(Fakes({AtPace(1e-3), fails_late, AtPace(1e-4)}),
                                  {Staircase(), Staircase(20)}, settings)
                              .value();
  EXPECT_EQ(laps, 26);
  EXPECT_THAT(results.solvers[1].failure.value(), HasSubstr("boom (a transform of puzzle "));
  for (const CorpusResult& corpus : results.corpora) {
    EXPECT_THAT(corpus.plans, testing::ElementsAre(testing::Key(0), testing::Key(2)));
  }
  EXPECT_THAT(ToText(Report(results)), HasSubstr("a: crash"));
}

TEST(Measure, GivingUpIsShownAndTurnsARatioIntoABound) {
  const auto gives_up = [](const Batch& batch) {
    return Lap{.seconds = 1.0 * batch.puzzles.size(), .gave_up = 1};
  };
  const Results results =
      Measure(Fakes({gives_up, AtPace(1e-3)}), {Staircase()}, ThroughputOnly()).value();
  EXPECT_THAT(ToText(Report(results)),
              testing::AllOf(HasSubstr("10 of 10"), HasSubstr("≥ 1,000×")));
}

TEST(Measure, ABusyMachineIsPointedOut) {
  const auto report = [](double cpu_seconds) {
    const auto lap = [=](const Batch& /*batch*/) {
      return Lap{.seconds = 1, .cpu_seconds = cpu_seconds};
    };
    return ToText(Report(Measure(Fakes({lap}), {Staircase()}, ThroughputOnly()).value()));
  };
  EXPECT_THAT(report(0.6), HasSubstr("other work took 40%"));
  EXPECT_THAT(report(0.99), testing::Not(HasSubstr("other work")));
}

TEST(Measure, ABatchSolverGetsEnoughPuzzlesToFillItsLanes) {
  const Variant lanes = {.name = "lanes", .summary = "", .make = nullptr, .vectorised = true};
  Entrants entrants = Fakes({AtPace(1)});
  entrants.push_back(std::make_unique<FakeEntrant>(
      Entrant::Traits{"lanes", &lanes},
      [](const Batch& batch) { return Lap{.seconds = 0.03 + 1e-5 * batch.puzzles.size()}; }));
  const Results results = Measure(entrants, {Staircase()}, ThroughputOnly()).value();
  const Trial duel = results.corpora[0].plans.at(1).against_reference.own;
  EXPECT_EQ(duel.distinct, 1);
  EXPECT_GE(duel.puzzles, 8192);
}

// A real variant, whose last answer is then spoilt.
template <void (*kSpoil)(Answer&)>
std::unique_ptr<Solver> MakeSpoilt(Isa isa) {
  struct Spoilt final : Solver {
    std::uint64_t Solve(absl::Span<const Grid> puzzles, const Question& question,
                        absl::Span<Answer> answers) override {
      const std::uint64_t guesses = solver->Solve(puzzles, question, answers);
      kSpoil(answers.back());
      return guesses;
    }
    std::unique_ptr<Solver> solver;
  };
  auto spoilt = std::make_unique<Spoilt>();
  spoilt->solver = AutoVariant().make(isa);
  return spoilt;
}

void SwapTwoCells(Answer& answer) { std::swap(answer.solution[0], answer.solution[1]); }
void SkipTheProof(Answer& answer) { answer.solutions = 1; }
void LeaveAlone(Answer& /*answer*/) {}

TEST(Measure, VariantsAreCheckedAndMustProveUniqueness) {
  const Variant wrong = {"wrong", "", MakeSpoilt<SwapTwoCells>};
  const Variant lazy = {"lazy", "", MakeSpoilt<SkipTheProof>};
  const Variant right = {"right", "", MakeSpoilt<LeaveAlone>};
  const Settings settings = {.repetitions = 2, .seconds = 0.002, .most_threads = 3};
  const Entrants entrants = MakeEntrants({&wrong, &lazy, &right}, {}, settings).value();
  const Results results =
      Measure(entrants, {{"classic", {GridOf(kClassicPuzzle)}}}, settings).value();
  EXPECT_THAT(results.solvers[1].failure.value(), HasSubstr("repeats a digit"));
  EXPECT_THAT(results.solvers[2].failure.value(), HasSubstr("a solution was missed"));
  EXPECT_EQ(results.solvers[3].failure, std::nullopt);
  EXPECT_THAT(
      results.corpora[0].plans.at(3).threads,
      testing::ElementsAre(testing::Field(&Trial::threads, 1), testing::Field(&Trial::threads, 2),
                           testing::Field(&Trial::threads, 3)));
}

TEST(Workload, TheSeedDecidesTheGridsAndTheChecksumFollowsThePuzzles) {
  PuzzleSet corpus = Staircase();
  const Draw draw = {0, 5, 10, 0};
  const std::vector<Grid> grids = Workload(corpus, 20, 1).Take(draw).puzzles;
  EXPECT_EQ(grids, Workload(corpus, 20, 1).Take(draw).puzzles);
  EXPECT_NE(grids, Workload(corpus, 20, 2).Take(draw).puzzles);
  EXPECT_EQ(CountGivens(grids[0]), CountGivens(grids[5]));
  EXPECT_NE(grids[0], grids[5]);

  const std::string checksum = Checksum(corpus);
  corpus.puzzles.back()[80] ^= 1;
  EXPECT_NE(Checksum(corpus), checksum);
}

}  // namespace
}  // namespace ninefold::bench
