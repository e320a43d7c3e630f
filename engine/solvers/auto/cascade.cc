#include "engine/solvers/auto/cascade.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "engine/core/grid.h"
#include "engine/solvers/auto/shared_lanes.h"
#include "engine/solvers/scalar/weighted.h"

namespace ninefold {
namespace {

// In the time of this many guesses one at a time, the lanes make up for starting and running dry.
constexpr std::uint64_t kGuessesWorthLanes = 768;

// A search in row order cannot use the lanes alone, and its next resort is dearer.
constexpr std::uint64_t kPatienceInOrder = 2400;

// Beyond the hardest known puzzles. A search with this many barren guesses is in a heavy tail.
constexpr std::uint64_t kPatience = 8192;

// One puzzle of `job`, with as many guesses as `bands` should spend on it.
KernelJob BriefPart(KernelJob job, std::size_t puzzle) {
  job.puzzles += kCells * puzzle;
  job.answers += puzzle;
  job.size = 1;
  job.question.budget =
      std::min(job.question.budget, job.in_order ? kPatienceInOrder : kGuessesWorthLanes);
  return job;
}

bool AreQuickerOneByOne(const KernelJob& job, const Tail& tail) {
  if (tail.passes < 3 || tail.busy_lanes > tail.lanes / 8) return false;
  if (job.in_order) return true;  // no idle lane can help them
  // A long tail has had many lanes for each, which is too much to lose.
  if (tail.passes > 32) return false;
  // Starting a straggler again costs about what it has had so far: the passes since the last
  // refill, and before that those of an average puzzle.
  const std::uint64_t passes_each = tail.passes + kPassesPerGuess * (tail.guesses / job.size);
  return tail.busy_lanes * passes_each <= std::uint64_t{5} * tail.lanes;
}

}  // namespace

Cascade::Cascade(Isa isa) : build_(KernelsFor(isa)), bands_(build_.new_bands()) {}

std::uint64_t Cascade::Solve(GridSpan puzzles, const Question& question,
                             absl::Span<Answer> answers) {
  if (!puzzles.geometry().IsClassic()) return for_other_sizes_.Solve(puzzles, question, answers);
  KernelJob job = JobOf(puzzles, question, answers);
  job.question.patience = kPatience;
  // For one easy puzzle, keeping lists would add a tenth.
  if (puzzles.size() == 1) {
    const KernelResult lone = bands_->Run(BriefPart(job, 0));
    if (lone.given_up == 0) return lone.guesses;
    PickAll(1);
    return lone.guesses + RunLongSearches(job);
  }
  std::uint64_t guesses = RunFullLanes(job);
  guesses += RunOneByOne(job);
  return left_ == 0 ? guesses : guesses + RunLongSearches(job);
}

absl::Span<const std::size_t> Cascade::SolveInOrder(absl::Span<const Grid> puzzles,
                                                    std::uint64_t limit,
                                                    absl::Span<Answer> answers) {
  KernelJob job = JobOf(puzzles, {.limit = limit, .patience = kPatienceInOrder}, answers);
  job.in_order = true;
  RunFullLanes(job);
  RunOneByOne(job);
  return {picks_.get(), left_};
}

// The lanes take about as long to run dry however few were filled, so a small job is quicker one at
// a time. Puzzles with many givens and no need of a guess run dry soonest.
bool Cascade::IsWorthLanes(const KernelJob& job) {
  const std::size_t lanes = build_.lanes;
  if (job.size < lanes / 6) return false;
  if (job.size >= 64 + lanes / 4) return true;
  return std::ranges::all_of(GridSpan({}, job.puzzles, 3).classic(), [this](const Grid& puzzle) {
    constexpr int kManyGivens = 31;
    Answer answer;
    return CountGivens(puzzle) >= kManyGivens &&
           bands_->Run({puzzle.data(), &answer, 1, {.budget = 0, .wants_solution = false}})
                   .given_up == 0;
  });
}

std::uint64_t Cascade::RunFullLanes(KernelJob job) {
  if (!IsWorthLanes(job)) {
    PickAll(job.size);
    return 0;
  }
  MakeRoom(job.size);
  job.given_up = picks_.get();
  job.should_drop_stragglers = AreQuickerOneByOne;
  const KernelResult result = Sliced().Run(job);
  left_ = result.given_up;
  return result.guesses;
}

std::uint64_t Cascade::RunOneByOne(const KernelJob& job) {
  std::uint64_t guesses = 0;
  const std::size_t count = std::exchange(left_, 0);
  // Stragglers have already been through the lanes once, and go back less readily.
  const std::uint64_t worth_lanes = (count == job.size ? 3 : 9) * build_.lanes;
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t pick = picks_[i];
    // Going by those so far, will the rest need enough guesses to be worth the lanes?
    if (!job.in_order && guesses * (count - i) > worth_lanes * (i + 1)) {
      while (i < count) picks_[left_++] = picks_[i++];
      break;
    }
    guesses += bands_->Run(BriefPart(job, pick)).guesses;
    if (job.answers[pick].gave_up) picks_[left_++] = pick;
  }
  return guesses;
}

std::uint64_t Cascade::RunLongSearches(KernelJob job) {
  job.picks = job.given_up = picks_.get();
  job.size = left_;
  auto [guesses, given_up] = Sliced().Run(job);
  job.question.patience = kUnlimited;
  for (std::size_t i = 0; i < given_up && !job.question.IsInterrupted(); ++i) {
    if (!weighted_) weighted_ = MakeWeighted();
    guesses += weighted_->Solve({{}, job.puzzles + kCells * picks_[i], 1}, job.question,
                                {job.answers + picks_[i], 1});
  }
  return guesses;
}

void Cascade::MakeRoom(std::size_t picks) {
  if (room_ >= picks) return;
  room_ = picks;
  picks_ = std::make_unique_for_overwrite<std::size_t[]>(room_);
}

void Cascade::PickAll(std::size_t size) {
  MakeRoom(size);
  left_ = size;
  std::iota(picks_.get(), picks_.get() + left_, 0);
}

Kernel& Cascade::Sliced() {
  if (!sliced_) sliced_ = MakeSharedLanes(build_);
  return *sliced_;
}

}  // namespace ninefold
