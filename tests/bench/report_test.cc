#include "bench/report/report.h"

#include "absl/strings/str_join.h"
#include "bench/report/history.h"
#include "engine/core/grid.h"
#include "gmock/gmock.h"
#include "tests/bench/fake_solvers.h"

namespace ninefold::bench {
namespace {

using testing::HasSubstr;

TEST(Report, OpensWithTheFastestTheRunnerUpAndTheMargin) {
  const Results results = FakeSolvers({AtPace(1), AtPace(1e-3), AtPace(2e-2)}).Run();
  EXPECT_THAT(ToText(Report(results)),
              testing::StartsWith(
                  "== Answer ==\nstairs: a is the fastest, 20.0× faster (20.0–20.0) than b.\n"));
  EXPECT_EQ(RankingCsv(results),
            "rank,solver,stairs,time_over_best,gave_up\n1,a,1000,1,0\n2,b,50,20,0\n3,reference,1,"
            "1000,0\n");
}

TEST(Report, GivingUpIsShownAndTurnsARatioIntoABound) {
  const auto gives_up = [](absl::Span<const Case> cases) {
    return Act{.seconds = 1.0 * cases.size(), .gives_up = true};
  };
  EXPECT_THAT(ToText(Report(FakeSolvers({gives_up, AtPace(1e-3)}).Run())),
              testing::AllOf(HasSubstr("10 of 10"), HasSubstr("≥ 1,000×")));
}

// `b` does a tenth more work, but `a` is interrupted for longer.
std::string AnswerUnder(const Usage& load, double wall_over_cpu_of_a) {
  const auto stretched = [](double pace, double stretch) {
    return [=](absl::Span<const Case> cases) {
      return Act{.seconds = stretch * pace * cases.size(), .cpu_seconds = pace * cases.size()};
    };
  };
  FakeSolvers fakes({AtPace(1e-2), stretched(1e-3, wall_over_cpu_of_a), stretched(1.1e-3, 1.5)});
  fakes.load = load;
  fakes.MakeThemPrograms();
  return absl::StrJoin(Report(fakes.Run()).sections[0].answers, " ");
}

TEST(Report, ABusyMachineIsJudgedByCpuTimeAndSaysSo) {
  EXPECT_EQ(AnswerUnder({2, 1}, 2.2),
            "stairs: a is the fastest, 1.10× faster (1.10–1.10) than b. The machine was busy: "
            "other work took 50% of the time, so the solvers were judged by CPU time.");
}

TEST(Report, ASolverThatSleepsGainsNothingByIt) {
  EXPECT_THAT(AnswerUnder({2, 1}, 6), testing::ContainsRegex("b is the fastest.* because a waits"));
  EXPECT_EQ(AnswerUnder({1, 1}, 3.3), "stairs: b is the fastest, 2.00× faster (2.00–2.00) than a.");
}

TEST(Report, TheSlowestPuzzleIsNamedAndSavedAsItWasTimed) {
  const auto trips_on_47 = [](absl::Span<const Case> cases) {
    return Act{.seconds = CountGivens(cases[0].puzzle) == 47 ? 0.05 : 0.001, .guesses = 5};
  };
  Settings settings = ThroughputOnly();
  settings.itemised = {0};
  settings.as_given = settings.every_puzzle = true;
  const Results results = FakeSolvers({trips_on_47}).Run(settings);
  const std::string puzzle = ToString(Staircase().puzzles[7]);
  EXPECT_EQ(SlowestPuzzles(results, 1), "# The slowest for reference on stairs\n" + puzzle + "\n");
  EXPECT_THAT(CostsCsv(results), HasSubstr("outcome\nstairs,reference,puzzle 8 of stairs," +
                                           puzzle + "," + puzzle + ",0.05,5,47,"));
  EXPECT_THAT(ToText(Report(results)), testing::ContainsRegex("50.0 ms +50.0× +40 +5 +47 "));
}

TEST(History, FollowsTheDatesAndNeverJoinsTwoJobs) {
  const auto run = [](const char* label, const char* date, double pace, bool any = false) {
    SavedRun saved = Summarise(FakeSolvers({AtPace(1), AtPace(pace)}).Run());
    saved.settings.label = label;
    saved.settings.any = any;
    saved.date = date;
    return saved;
  };
  const History history({run("v3", "2003", 0.03), run("v1", "2001", 0.01), run("v2", "2002", 0.025),
                         run("v4", "2004", 0.001, true)});
  EXPECT_THAT(history.Report().sections[0].answers,
              testing::ElementsAre("a on stairs: the time changed by +200.0% from v1 to v3. The "
                                   "largest rise, +150.0%, came with v2."));
  EXPECT_THAT(ToText(history.Report()),
              testing::ContainsRegex(R"(a +v3 +33\.3 +0 +\+200\.0% +\+20\.0%)"));
}

TEST(History, ASlowerMachineIsNotPutDownToARun) {
  std::vector<SavedRun> runs;
  for (const double machine : {1, 2, 2}) {
    runs.push_back(Summarise(FakeSolvers({AtPace(machine), AtPace(machine / 64)}).Run()));
  }
  EXPECT_THAT(History(runs).Report().sections[0].answers.at(0),
              testing::AllOf(HasSubstr("+0.0%"), testing::EndsWith("could explain.")));
}

TEST(History, ASmallShiftBetweenRunsIsNotBlamedHoweverNarrowItsInterval) {
  std::vector<SavedRun> runs;
  for (const double pace : {0.01, 0.0104, 0.01}) {
    runs.push_back(Summarise(FakeSolvers({AtPace(1), AtPace(pace)}).Run()));
  }
  EXPECT_THAT(History(runs).Report().sections[0].answers.at(0), testing::Not(HasSubstr("rise")));
}

TEST(History, OpensWithARunThatFailedAndThenTheUsersSolver) {
  const auto run = [](const char* label, const Behaviour& mine) {
    SavedRun saved = Summarise(FakeSolvers({AtPace(1), AtPace(1e-3), mine}).Run());
    saved.settings.label = label;
    saved.entries[1].solver = "auto";
    return saved;
  };
  const auto crashes = [](absl::Span<const Case> /*cases*/) {
    return Act{.fault = Fault{Fault::Kind::kCrash, "boom", 0}};
  };
  const History history({run("v1", AtPace(0.01)), run("v2", crashes), run("v3", AtPace(0.02))});
  EXPECT_THAT(history.Report().sections[0].answers,
              testing::ElementsAre(testing::StartsWith("b failed in the run v2: crash"),
                                   "b on stairs: the time changed by +100.0% from v1 to v3."));
}

}  // namespace
}  // namespace ninefold::bench
