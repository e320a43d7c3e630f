#include "engine/solvers/cascade.h"

#include <algorithm>

#include "engine/core/grid.h"
#include "engine/solvers/weighted.h"

namespace ninefold {
namespace {

// In the time of this many guesses one at a time, the lanes make up for starting and running dry.
constexpr std::uint64_t kGuessesWorthLanes = 2400;

// Beyond the hardest known puzzles. A search with this many barren guesses is in a heavy tail.
constexpr std::uint64_t kPatience = 8192;

// The lanes take about as long to run dry however few were filled, so a small job is quicker one at
// a time. Puzzles with many givens seldom need a guess, and run dry soonest.
bool IsWorthLanes(const KernelJob& job, std::size_t lanes) {
  constexpr int kManyGivens = 31;
  if (job.size < lanes / 6) return false;
  if (job.size >= 48 + lanes / 4) return true;
  return std::all_of(job.puzzles, job.puzzles + 3,
                     [](const Grid& puzzle) { return CountGivens(puzzle) >= kManyGivens; });
}

bool Interrupted(const Question& question) {
  return question.interrupt != nullptr && question.interrupt->Requested();
}

}  // namespace

Cascade::Cascade(Isa isa) : build_(KernelsFor(isa)), bands_(build_.new_bands()) {}

std::uint64_t Cascade::Solve(absl::Span<const Grid> puzzles, const Question& question,
                             absl::Span<Answer> answers) {
  const KernelJob job = {puzzles.data(),     answers.data(), puzzles.size(), question,
                         /*in_order=*/false, kPatience};
  KernelResult result = RunFullLanes(job);
  RunOneByOne(job, result);
  if (result.answered < job.size) result.guesses += RunLongSearches(job, result.answered);
  return result.guesses;
}

void Cascade::SolveInOrder(absl::Span<const Grid> puzzles, std::uint64_t limit,
                           absl::Span<Answer> answers) {
  const KernelJob job = {puzzles.data(),    answers.data(),    puzzles.size(), {.limit = limit},
                         /*in_order=*/true, kGuessesWorthLanes};
  KernelResult result = RunFullLanes(job);
  RunOneByOne(job, result);
}

KernelResult Cascade::RunFullLanes(const KernelJob& job) {
  if (IsWorthLanes(job, build_.lanes)) {
    KernelJob hurried = job;
    hurried.drop_stragglers = true;
    return Sliced().Run(hurried);
  }
  for (std::size_t i = 0; i < job.size; ++i) {
    job.answers[i].solutions = 0;
    job.answers[i].gave_up = true;
  }
  return {};
}

void Cascade::RunOneByOne(const KernelJob& job, KernelResult& result) {
  Answer* const end = job.answers + job.size;
  std::uint64_t left = std::count_if(job.answers + result.answered, end,
                                     [](const Answer& answer) { return answer.gave_up; });
  KernelJob one = job;
  one.size = 1;
  one.question.budget = std::min(job.question.budget, kGuessesWorthLanes);
  std::uint64_t guesses = 0;
  std::uint64_t done = 0;
  for (std::size_t i = result.answered; left > 0; ++i) {
    if (!job.answers[i].gave_up) continue;
    // Stop if, going by those so far, the rest will need enough guesses to be worth the lanes.
    if (!job.in_order && guesses * left > kGuessesWorthLanes * (done + 1)) break;
    one.puzzles = job.puzzles + i;
    one.answers = job.answers + i;
    guesses += bands_->Run(one).guesses;
    ++done;
    --left;
  }
  result.guesses += guesses;
  while (result.answered < job.size && !job.answers[result.answered].gave_up) ++result.answered;
}

std::uint64_t Cascade::RunLongSearches(const KernelJob& job, std::size_t from) {
  KernelJob rest = job;
  rest.puzzles += from;
  rest.answers += from;
  rest.size -= from;
  rest.retry = true;
  auto [guesses, answered] = Sliced().Run(rest);
  for (std::size_t i = answered; i < rest.size && !Interrupted(job.question); ++i) {
    if (!rest.answers[i].gave_up) continue;
    if (!weighted_) weighted_ = MakeWeighted();
    guesses += weighted_->Solve({rest.puzzles + i, 1}, job.question, {rest.answers + i, 1});
  }
  return guesses;
}

Kernel& Cascade::Sliced() {
  if (!sliced_) sliced_.reset(build_.new_sliced());
  return *sliced_;
}

}  // namespace ninefold
