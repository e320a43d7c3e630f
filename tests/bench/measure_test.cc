#include "bench/measure.h"

#include <set>

#include "bench/ranking.h"
#include "bench/report/report.h"
#include "engine/core/grid.h"
#include "gmock/gmock.h"
#include "tests/bench/fake_solvers.h"

namespace ninefold::bench {
namespace {

using testing::HasSubstr;

// A puzzle's cost differs by a factor of 100 over the staircase.
Behaviour ByGivens(double seconds) {
  return [seconds](absl::Span<const Case> cases) {
    double total = 0;
    for (const Case& item : cases) total += seconds * (CountGivens(item.puzzle) % 7 == 0 ? 100 : 1);
    return Act{.seconds = total};
  };
}

TEST(Measure, ARatioIsTakenOnTheSlowSolversOwnPuzzles) {
  const Results results = FakeSolvers({ByGivens(1e-2), ByGivens(1e-5)}).Run();
  const CorpusResult& corpus = results.corpora[0];
  EXPECT_LT(corpus.Coverage(corpus.plans.at(0).throughput), 40);
  EXPECT_EQ(corpus.Coverage(corpus.plans.at(1).throughput), 40);
  const Estimate speed_up = corpus.Judge(corpus.plans.at(1).against_reference.value()).estimate;
  EXPECT_NEAR(speed_up.low, 1000, 1e-6);
  EXPECT_NEAR(speed_up.high, 1000, 1e-6);
}

TEST(Measure, RepetitionsAreInterleavedAndNoGridIsTimedTwice) {
  std::string order;
  std::multiset<Grid> grids;
  const auto logged = [&](char name) {
    return [&, name](absl::Span<const Case> cases) {
      order += name;
      for (const Case& item : cases) {
        if (name == 'a') grids.insert(item.puzzle.classic());
      }
      return Act{.seconds = 2e-4 * cases.size()};
    };
  };
  FakeSolvers({logged('r'), logged('a'), logged('b')}).Run();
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
  int batches = 0;
  const auto fails_late = [&](absl::Span<const Case> cases) {
    Act act = AtPace(1e-3)(cases);
    if (++batches > 25) act.fault = {Fault::Kind::kCrash, "boom", 0};
    return act;
  };
  Settings settings = ThroughputOnly();
  settings.rival = 1;
  const Results results = FakeSolvers({AtPace(1e-3), fails_late, AtPace(1e-4)})
                              .Run(settings, {Staircase(), Staircase(20)});
  EXPECT_EQ(batches, 26);
  EXPECT_THAT(results.solvers[1].failure.value(), HasSubstr("boom (a transform of puzzle "));
  for (const CorpusResult& corpus : results.corpora) {
    EXPECT_THAT(corpus.plans, testing::ElementsAre(testing::Key(0), testing::Key(2)));
  }
  EXPECT_THAT(ToText(Report(results)), HasSubstr("a: crash"));
}

TEST(Measure, ATimeoutCostsOnePuzzleAndMakesTheFigureABound) {
  const auto hangs_on_47 = [](absl::Span<const Case> cases) {
    Act act = AtPace(1e-3)(cases);
    for (const Case& item : cases) {
      if (CountGivens(item.puzzle) == 47) act.fault = Hang(10);
    }
    return act;
  };
  const Results results = FakeSolvers({AtPace(1e-2), hangs_on_47}).Run();
  EXPECT_THAT(results.corpora[0].details[1].timeouts, testing::ElementsAre(testing::Key(7)));
  EXPECT_THAT(ToText(Report(results)),
              testing::AllOf(HasSubstr("a timed out on 1 puzzle."), HasSubstr("≤ 1.0")));
}

TEST(Measure, RepetitionsAreAddedUntilTheIntervalIsNarrowOrTheTimeIsUp) {
  Random random(1);
  const auto noisy = [&](absl::Span<const Case> cases) {
    return AtPace(1e-3 * (1 + random.Below(100) / 300.0))(cases);
  };
  Settings settings = ThroughputOnly();
  settings.precision = 0.02;
  settings.extra_seconds = 600;
  const Results results = FakeSolvers({AtPace(1e-2), noisy}).Run(settings);
  const CorpusResult& corpus = results.corpora[0];
  const Estimate speed_up = corpus.Judge(corpus.plans.at(1).against_reference.value()).estimate;
  EXPECT_GT(results.repetitions, 30);
  EXPECT_LE(speed_up.high / speed_up.low, 1.02 / 0.98);
  settings.extra_seconds = 0;
  EXPECT_THAT(ToText(Report(FakeSolvers({AtPace(1e-2), noisy}).Run(settings))),
              HasSubstr("the time was up"));
}

TEST(Measure, AStallIsTimedAgainButAHardPuzzleStays) {
  const auto slowdown = [](bool lasts) {
    int batches = 0;
    Grid slow = {};
    const auto stalls_once = [&](absl::Span<const Case> cases) {
      const bool now = ++batches == 10;
      if (now) slow = cases[0].puzzle.classic();
      return AtPace(now || (lasts && cases[0].puzzle == slow) ? 11e-3 : 1e-3)(cases);
    };
    Settings settings = ThroughputOnly();
    settings.reference = false;
    return SpeedUpOf(FakeSolvers({AtPace(1e-3), stalls_once}).Run(settings).corpora[0], {0, 1})
        .estimate.value;
  };
  EXPECT_NEAR(slowdown(false), 1, 1e-9);
  EXPECT_NEAR(slowdown(true), 2, 1e-9);
}

TEST(Measure, ABatchSolverGetsEnoughPuzzlesToFillItsLanes) {
  const Variant lanes = {.name = "lanes", .summary = "", .make = nullptr, .vectorised = true};
  const auto idles = [](absl::Span<const Case> cases) {
    return Act{.seconds = 0.03 + 1e-5 * cases.size()};
  };
  const Results results = FakeSolvers({AtPace(1), idles}, lanes).Run();
  const Trial trial = results.corpora[0].plans.at(1).against_reference.value().own;
  EXPECT_EQ(trial.distinct, 1);
  EXPECT_GE(trial.puzzles, 8192);
}

// A real variant, whose last answer is then spoilt.
template <void (*kSpoil)(Answer&)>
std::unique_ptr<Solver> MakeSpoilt(Isa isa) {
  struct Spoilt final : Solver {
    std::uint64_t Solve(GridSpan puzzles, const Question& question,
                        absl::Span<Answer> answers) override {
      const std::uint64_t guesses = solver->Solve(puzzles, question, answers);
      kSpoil(answers.back());
      return guesses;
    }
    std::uint64_t Solve(absl::Span<const Candidates> puzzles, const Question& question,
                        absl::Span<Answer> answers) override {
      return solver->Solve(puzzles, question, answers);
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
  std::vector<Contender> solvers;
  for (const Variant* variant : {&ReferenceVariant(), &wrong, &lazy, &right}) {
    solvers.push_back(ContenderOf(*variant, BestIsa()));
  }
  Runner runner(Runner::Variants::kInThisProcess);
  const Results results =
      Measure(runner, solvers, {{"classic", {GridOf(kClassicPuzzle)}}}, settings).value();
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
  const auto grids_of = [&](std::uint64_t seed) {
    std::vector<Grid> grids;
    for (const Case& item : Workload(corpus, 20, seed).Take({0, 5, 10, 0})) {
      grids.push_back(item.puzzle.classic());
    }
    return grids;
  };
  const std::vector<Grid> grids = grids_of(1);
  EXPECT_EQ(grids, grids_of(1));
  EXPECT_NE(grids, grids_of(2));
  EXPECT_EQ(CountGivens(grids[0]), CountGivens(grids[5]));
  EXPECT_NE(grids[0], grids[5]);

  const std::string checksum = Checksum(corpus);
  corpus.puzzles.CellsOf(corpus.puzzles.size() - 1)[80] ^= 1;
  EXPECT_NE(Checksum(corpus), checksum);
}

}  // namespace
}  // namespace ninefold::bench
