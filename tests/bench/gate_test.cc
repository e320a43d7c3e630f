#include "bench/baseline.h"

#include <unistd.h>

#include <cstdio>
#include <fstream>

#include "absl/strings/str_replace.h"
#include "bench/json.h"
#include "gmock/gmock.h"
#include "tests/bench/fake_solvers.h"

namespace ninefold::bench {
namespace {

using testing::Contains;
using testing::HasSubstr;

absl::StatusOr<SavedRun> ThroughFile(const std::string& json) {
  const std::string path = testing::TempDir() + "baseline" + std::to_string(getpid());
  std::ofstream(path) << json;
  absl::StatusOr<SavedRun> run = ReadSavedRun(path);
  std::remove(path.c_str());
  return run;
}

// Each batch takes up to `noise` times longer.
Results RunAt(double reference, double solver, double noise = 0.02,
              const Settings& settings = ThroughputOnly(), const PuzzleSet& corpus = Staircase()) {
  Random random(solver * 1e9);
  const auto noisy = [&](absl::Span<const Case> cases) {
    return Act{.seconds = cases.size() * solver * (1 + noise * random.Below(100) / 100),
               .guesses = 10 * cases.size()};
  };
  return FakeSolvers({AtPace(reference), noisy}).Run(settings, {corpus});
}

class GateTest : public testing::Test {
 protected:
  Comparison Judge(const Results& results, const Gate& gate = {}) const {
    return Compare(baseline_, {Summarise(results)}, gate);
  }

  const std::string json_ = ToJson(RunAt(1e-2, 1e-3));
  SavedRun baseline_ = ThroughFile(json_).value();
};

TEST_F(GateTest, ASlowdownBeyondTheThresholdFails) {
  const Comparison comparison = Judge(RunAt(1e-2, 1.2e-3));
  EXPECT_EQ(comparison.judgement(), Judgement::kFailed);
  EXPECT_NEAR(comparison.changes().at(0).growth.value, 1.2, 0.03);
  EXPECT_EQ(Judge(RunAt(1e-2, 1.2e-3), {.threshold = 0.3}).judgement(), Judgement::kPassed);
}

TEST_F(GateTest, ASlowerMachineOrAFasterSolverPasses) {
  const Comparison slower_machine = Judge(RunAt(3e-2, 3e-3));
  EXPECT_EQ(slower_machine.judgement(), Judgement::kPassed);
  EXPECT_THAT(slower_machine.notes(),
              Contains(testing::ContainsRegex(R"(changed by \+(19.|20.)%)")));
  EXPECT_EQ(Judge(RunAt(1e-2, 0.5e-3)).judgement(), Judgement::kPassed);
}

TEST_F(GateTest, NoiseThatCouldHideASlowdownIsMeasuredAgainAndThenInconclusive) {
  const SavedRun steady = baseline_;
  SavedRun noisy = baseline_;
  noisy.entries.back().speed_ups = {6, 7, 8, 9, 12, 14, 16, 7, 20, 8};
  int runs = 0;
  const auto settle = [&](const SavedRun& again) {
    runs = 0;
    return CompareUntilSure(baseline_, noisy, {}, [&](const std::vector<Change>& open) {
      runs += open.size();
      return again;
    });
  };
  EXPECT_THAT(settle(noisy).Verdict(), testing::StartsWith("Inconclusive"));
  EXPECT_EQ(runs, 4);
  EXPECT_EQ(settle(steady).judgement(), Judgement::kPassed);
  EXPECT_LE(runs, 2);
}

TEST_F(GateTest, ASolverThatVanishedFailsAndANewOneIsNotJudged) {
  baseline_.entries.push_back(baseline_.entries.back());
  baseline_.entries.back().solver = "mine";
  const Comparison gone = Judge(RunAt(1e-2, 1e-3));
  EXPECT_EQ(gone.judgement(), Judgement::kFailed);
  EXPECT_THAT(gone.Verdict(), HasSubstr("a time for mine on stairs"));
  EXPECT_EQ(Compare(ThroughFile(json_).value(), {baseline_}, {}).judgement(),
            Judgement::kInconclusive);
}

TEST_F(GateTest, GuessesAreJudgedWhateverTheTime) {
  const Gate gate = {{Metric::kGuesses}, 0};
  EXPECT_EQ(Judge(RunAt(1e-2, 5e-3), gate).judgement(), Judgement::kPassed);
  baseline_.entries.back().guesses_per_puzzle = 9.99;
  EXPECT_EQ(Judge(RunAt(1e-2, 1e-3), gate).judgement(), Judgement::kFailed);
}

TEST_F(GateTest, ItsBatchSizesAreUsedAgain) {
  const std::size_t before = RunAt(1e-2, 1e-3).corpora[0].plans.at(1).throughput.puzzles;
  EXPECT_NE(RunAt(2e-2, 2e-3).corpora[0].plans.at(1).throughput.puzzles, before);
  EXPECT_EQ(RunAt(2e-2, 2e-3, 0, baseline_.settings).corpora[0].plans.at(1).throughput.puzzles,
            before);
}

TEST_F(GateTest, AnotherCpuIsNamedAndAnotherCorpusIsNoPass) {
  baseline_.cpu = "Z80";
  const Comparison comparison = Judge(RunAt(1e-2, 1e-3, 0, ThroughputOnly(), Staircase(39)));
  EXPECT_THAT(comparison.notes(), Contains(HasSubstr("the baseline had Z80")));
  EXPECT_THAT(comparison.notes(), Contains(HasSubstr("puzzles of that corpus have changed")));
  EXPECT_EQ(comparison.judgement(), Judgement::kFailed);
}

TEST_F(GateTest, AnotherJobCannotBeCompared) {
  EXPECT_TRUE(CheckComparable(baseline_, {}, {}).ok());
  for (const Settings& other : {Settings{.any = true},
                                {.budget = 5},
                                {.repetitions = 5},
                                {.as_given = true},
                                {.reference = false}}) {
    EXPECT_FALSE(CheckComparable(baseline_, other, {}).ok());
  }
}

TEST_F(GateTest, ANewerOrDamagedFileIsRefused) {
  const auto refusal = [](const std::string& json) {
    return ThroughFile(json).status().ToString();
  };
  EXPECT_THAT(refusal(absl::StrReplaceAll(json_, {{R"("version": 1)", R"("version": 2)"}})),
              HasSubstr("needs a newer ninefold"));
  for (const std::string& damaged :
       {json_.substr(0, json_.size() / 2), std::string("{}"), std::string("[1]"),
        absl::StrReplaceAll(json_, {{R"("repetitions": [)", R"("repetitions": [0,)"}})}) {
    EXPECT_THAT(refusal(damaged), HasSubstr("not a file from `ninefold bench --json`"));
  }
}

TEST_F(GateTest, ASolverThatNobodyChoseIsNotJudged) {
  SavedRun now = baseline_;
  baseline_.entries.push_back(baseline_.entries.back());
  baseline_.entries.back().solver = "auto";
  now.entries.push_back(baseline_.entries.back());
  for (double& speed_up : now.entries.back().speed_ups) speed_up /= 2;
  EXPECT_EQ(Compare(baseline_, {now}, {}).judgement(), Judgement::kFailed);
  EXPECT_EQ(Compare(baseline_, {now}, {.bystander = "auto"}).judgement(), Judgement::kPassed);
}

TEST(OldAgainstNew, IsMeasuredUntilTheThresholdIsOutsideTheInterval) {
  const auto judge = [](double factor, double extra_seconds) {
    Random random(1);
    const auto noisy = [&](absl::Span<const Case> cases) {
      return AtPace(1e-3 * factor * (0.7 + random.Below(61) / 100.0))(cases);
    };
    Settings settings = ThroughputOnly();
    settings.rival = 1;
    settings.threshold = 0.1;
    settings.extra_seconds = extra_seconds;
    return CompareWithOld(FakeSolvers({AtPace(1e-2), AtPace(1e-3), noisy}).Run(settings), {})
        .judgement();
  };
  EXPECT_EQ(judge(1, 0), Judgement::kInconclusive);
  EXPECT_EQ(judge(1, 600), Judgement::kPassed);
  EXPECT_EQ(judge(1.2, 600), Judgement::kFailed);
}

// Baselines know a corpus by it.
TEST(Checksum, IsThatOfRelease1) {
  EXPECT_EQ(Checksum({"", {GridOf(kClassicPuzzle)}}), "356c0629ee34e88b");
}

}  // namespace
}  // namespace ninefold::bench
