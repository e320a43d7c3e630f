#include "engine/solvers/auto/shared_lanes.h"

#include <deque>
#include <vector>

#include "engine/core/grid.h"
#include "engine/solvers/isa.h"
#include "gtest/gtest.h"
#include "tests/support/grids.h"

namespace ninefold {
namespace {

// Always wants a part. It runs each at once, or else only after the one that gave it.
class EagerSharing final : public WorkSharing {
 public:
  explicit EagerSharing(bool at_once) : at_once_(at_once) {}

  void Lead(const std::function<void()>& first) override {
    first();
    for (; !later_.empty(); later_.pop_front()) later_.front()();
  }
  bool Wanting() override { return true; }
  void Give(std::function<void()> part) override {
    ++given;
    at_once_ ? part() : later_.push_back(std::move(part));
  }

  int given = 0;

 private:
  bool at_once_;
  std::deque<std::function<void()>> later_;
};

// More puzzles than lanes, and two of them with the classic puzzle's last six rows.
TEST(SharedLanes, CountEachSolutionOnceHoweverThePartsRun) {
  constexpr std::uint64_t kSolutions = 1391664;  // as tdoku and `dlx` count them
  std::vector<Grid> puzzles(600, GridOf(kClassicPuzzle));
  std::fill_n(puzzles[599].begin(), 27, 0);
  puzzles[7] = puzzles[599];
  for (const Isa isa : SupportedIsas()) {
    const std::unique_ptr<Kernel> lanes = MakeSharedLanes(KernelsFor(isa));
    for (const bool at_once : {false, true}) {
      for (const std::uint64_t limit : {std::uint64_t{100000}, kUnlimited}) {
        EagerSharing sharing(at_once);
        std::vector<Answer> answers(puzzles.size(), {7, {}, true});
        const KernelResult result =
            lanes->Run({puzzles[0].data(),
                        answers.data(),
                        puzzles.size(),
                        {.limit = limit, .wants_solution = false, .sharing = &sharing}});
        EXPECT_GT(sharing.given, 0);
        EXPECT_EQ(result.given_up, 0);
        for (std::size_t i = 0; i < puzzles.size(); ++i) {
          ASSERT_EQ(answers[i].solutions, i == 7 || i == 599 ? std::min(limit, kSolutions) : 1);
        }
      }
    }
  }
}

TEST(SharedLanes, ReportAPuzzleOnWhichAPartGaveUp) {
  const std::vector<Grid> puzzles = {
      GridOf(kClassicPuzzle),
      GridOf("..4.21..8....5....2.........3...5...1....2.......1............4........752...7.1.")};
  std::vector<Answer> answers(2);
  std::vector<std::size_t> given_up(2);
  EagerSharing sharing(/*at_once=*/true);
  KernelJob job = {
      puzzles[0].data(), answers.data(), 2, {.wants_solution = false, .sharing = &sharing}};
  job.question.patience = 10000;
  job.given_up = given_up.data();
  EXPECT_EQ(MakeSharedLanes(KernelsFor(Isa::kPortable))->Run(job).given_up, 1);
  EXPECT_GT(sharing.given, 0);
  EXPECT_EQ(given_up[0], 1);
  EXPECT_TRUE(answers[1].gave_up);
  EXPECT_EQ(answers[0].solutions, 1);
}

}  // namespace
}  // namespace ninefold
