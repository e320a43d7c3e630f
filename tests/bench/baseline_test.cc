#include "bench/baseline.h"

#include <unistd.h>

#include <cstdio>
#include <fstream>

#include "absl/strings/str_replace.h"
#include "bench/json.h"
#include "gmock/gmock.h"
#include "tests/bench/fake_entrant.h"

namespace ninefold::bench {
namespace {

using testing::Contains;

absl::StatusOr<Baseline> ThroughFile(const std::string& json) {
  const std::string path = testing::TempDir() + "baseline" + std::to_string(getpid());
  std::ofstream(path) << json;
  absl::StatusOr<Baseline> baseline = ReadBaseline(path);
  std::remove(path.c_str());
  return baseline;
}

// Each lap takes up to `noise` times longer.
Results RunAt(double reference, double solver, double noise = 0.05,
              const Settings& settings = ThroughputOnly(), const PuzzleSet& corpus = Staircase()) {
  Random random(solver * 1e9);
  const auto noisy = [&](const Batch& batch) {
    return AtPace(solver * (1 + noise * random.Below(100) / 100))(batch);
  };
  return Measure(Fakes({AtPace(reference), noisy}), {corpus}, settings).value();
}

class BaselineTest : public testing::Test {
 protected:
  const std::string json_ = ToJson(RunAt(1e-3, 1e-4));
  Baseline baseline_ = ThroughFile(json_).value();
};

TEST_F(BaselineTest, ASlowdownBeyondTheThresholdFails) {
  const Comparison comparison = Compare(baseline_, RunAt(1e-3, 1.2e-4), 0.1);
  EXPECT_FALSE(comparison.Passed());
  EXPECT_NEAR(comparison.changes.at(0).time.value, 1.2, 0.03);
  EXPECT_TRUE(Compare(baseline_, RunAt(1e-3, 1.2e-4), 0.3).Passed());
}

TEST_F(BaselineTest, ASlowerMachineOrAFasterSolverPasses) {
  const Comparison slower_machine = Compare(baseline_, RunAt(3e-3, 3e-4), 0.1);
  EXPECT_TRUE(slower_machine.Passed());
  EXPECT_THAT(slower_machine.notes, Contains(testing::HasSubstr("changed by +200%")));
  EXPECT_TRUE(Compare(baseline_, RunAt(1e-3, 0.5e-4), 0.1).Passed());
}

TEST_F(BaselineTest, ASlowdownWithinTheNoisePasses) {
  baseline_.entries.back().speed_ups = {6, 7, 8, 9, 12, 14, 16, 18, 20, 22};
  const Comparison comparison = Compare(baseline_, RunAt(1e-3, 1e-4), 0.1);
  EXPECT_GT(comparison.changes.at(0).time.value, 1.2);
  EXPECT_TRUE(comparison.Passed());
}

TEST_F(BaselineTest, ItsBatchSizesAreUsedAgain) {
  const std::size_t before = RunAt(1e-3, 1e-4).corpora[0].plans.at(1).throughput.puzzles;
  EXPECT_NE(RunAt(2e-3, 2e-4).corpora[0].plans.at(1).throughput.puzzles, before);
  EXPECT_EQ(RunAt(2e-3, 2e-4, 0, baseline_.settings).corpora[0].plans.at(1).throughput.puzzles,
            before);
}

TEST_F(BaselineTest, AnotherCpuIsNamedAndAnotherCorpusIsNoPass) {
  baseline_.cpu = "Z80";
  const Comparison comparison =
      Compare(baseline_, RunAt(1e-3, 1e-4, 0, ThroughputOnly(), Staircase(39)), 0.1);
  EXPECT_THAT(comparison.notes, Contains(testing::HasSubstr("the baseline had Z80")));
  EXPECT_THAT(comparison.notes, Contains(testing::HasSubstr("The corpora differ")));
  EXPECT_FALSE(comparison.Passed());
}

TEST_F(BaselineTest, AnotherJobCannotBeCompared) {
  EXPECT_TRUE(CheckComparable(baseline_, {}).ok());
  EXPECT_FALSE(CheckComparable(baseline_, {.any = true}).ok());
  EXPECT_FALSE(CheckComparable(baseline_, {.budget = 5}).ok());
  EXPECT_FALSE(CheckComparable(baseline_, {.repetitions = 5}).ok());
}

TEST_F(BaselineTest, ANewerOrDamagedFileIsRefused) {
  const auto refusal = [](const std::string& json) {
    return ThroughFile(json).status().ToString();
  };
  EXPECT_THAT(refusal(absl::StrReplaceAll(json_, {{R"("version": 1)", R"("version": 2)"}})),
              testing::HasSubstr("needs a newer ninefold"));
  for (const std::string& damaged :
       {json_.substr(0, json_.size() / 2), std::string("{}"), std::string("[1]"),
        absl::StrReplaceAll(json_, {{R"("repetitions": [)", R"("repetitions": [0,)"}})}) {
    EXPECT_THAT(refusal(damaged), testing::HasSubstr("not a file from `ninefold bench --json`"));
  }
}

// Every later release must read this, and give the same puzzles the same checksum.
TEST(StoredBaseline, VersionOneIsRead) {
  const Baseline baseline = ThroughFile(R"({
    "context": {"cpu": "Z80", "isa": "avx2", "compiler": "gcc 12", "seed": 7},
    "ninefold": {"version": 1, "any": true, "repetitions": 2, "time": 0.5, "sample": 9, "budget": 8,
      "results": [{"corpus": "c", "checksum": "356c0629ee34e88b", "solver": "dlx", "batch": 64,
                   "puzzles_per_second": {"value": 5.0}, "speed_up": {"repetitions": [3.0, 4.0]}}]}})")
                                .value();
  EXPECT_EQ(baseline.settings.seed, 7);
  EXPECT_EQ(baseline.settings.budget, 8);
  EXPECT_EQ(baseline.settings.earlier_sizes.at({Checksum({"", {GridOf(kClassicPuzzle)}}), "dlx"}),
            64);
  EXPECT_THAT(baseline.entries.at(0).speed_ups, testing::ElementsAre(3, 4));
}

}  // namespace
}  // namespace ninefold::bench
