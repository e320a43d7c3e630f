#include "bench/hunt.h"

#include <cmath>

#include "engine/core/grid.h"
#include "engine/solvers/scalar/dlx.h"
#include "gmock/gmock.h"
#include "tests/bench/fake_solvers.h"

namespace ninefold::bench {
namespace {

HuntResult HuntDown(const Behaviour& behaviour) {
  FakeSolvers fakes({behaviour});
  return Hunt(fakes, fakes.solvers()[0], {"classic", {GridOf(kClassicPuzzle)}},
              {.count = 1, .seconds = 600}, {})
      .value();
}

// The solver's own fault ends these hunts, so that they do not depend on the clock.
TEST(Hunt, ClimbsToWhatIsDearAndKeepsItWhenTheSolverCrashes) {
  int calls = 0;
  const HuntResult result = HuntDown([&](absl::Span<const Case> cases) {
    if (++calls > 3000) return Act{.fault = Fault{Fault::Kind::kCrash, "boom"}};
    return Act{.seconds = std::pow(2, 10 - CountGivens(cases[0].puzzle))};
  });
  ASSERT_EQ(result.found.size(), 1);
  EXPECT_LE(CountGivens(result.found[0].puzzle), 22);  // from 30
  Answer answer{};
  MakeDlx()->Solve({&result.found[0].puzzle, 1}, {}, {&answer, 1});
  EXPECT_EQ(answer.solutions, 1);
  EXPECT_THAT(result.fault.value().detail, testing::HasSubstr("boom"));
}

TEST(Hunt, APuzzleThatTimesOutIsAFindAndNoFault) {
  const HuntResult result = HuntDown([&](absl::Span<const Case> cases) {
    if (CountGivens(cases[0].puzzle) < 28) return Act{.fault = Hang(1)};
    return Act{.seconds = 1e-6};
  });
  EXPECT_TRUE(result.found.at(0).timed_out);
  EXPECT_FALSE(result.fault);
}

}  // namespace
}  // namespace ninefold::bench
