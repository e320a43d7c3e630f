#include "engine/solvers/auto/sized_cascade.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>

#include "absl/types/span.h"
#include "engine/solvers/auto/shared_lanes.h"
#include "engine/solvers/scalar/sat.h"
#include "engine/solvers/scalar/weighted.h"

namespace ninefold {
namespace {

// In guesses. At 16x16, CaDiCaL's start costs about as much as each of the first two, and a hard
// puzzle costs it as much as the third.
constexpr std::uint64_t kPatienceOfWeighted = 256;
constexpr std::uint64_t kPatienceOfFullLanes = 256;
constexpr std::uint64_t kPatienceOfLongSearches = 16384;

// The lanes take about as long to run dry as this many puzzles, or guesses, take one at a time.
constexpr std::size_t kSizedPuzzlesWorthLanes = 4;
constexpr std::uint64_t kSizedGuessesWorthLanes = 32;

}  // namespace

std::uint64_t SizedCascade::Solve(GridSpan puzzles, const Question& question,
                                  absl::Span<Answer> answers) {
  if (!weighted_) {
    weighted_ = MakeWeighted();
    sat_ = MakeSat();
  }
  if (puzzles.geometry() != geometry_) {
    sliced_ = MakeSharedLanes(build_, geometry_ = puzzles.geometry());
  }
  picks_.resize(puzzles.size());
  std::iota(picks_.begin(), picks_.end(), 0);
  const KernelJob job = JobOf(puzzles, question, answers);
  std::uint64_t guesses = 0;
  if (!sliced_ || puzzles.size() < kSizedPuzzlesWorthLanes) {
    KernelJob brief = job;
    brief.question.patience = kPatienceOfWeighted;
    if (sliced_) brief.question.budget = std::min(question.budget, kSizedGuessesWorthLanes);
    guesses += RunOneByOne(*weighted_, brief);
  }
  if (sliced_ && !picks_.empty()) {
    guesses += RunFullLanes(job);
    guesses += RunLongSearches(job);
  }
  return guesses + RunOneByOne(*sat_, job);
}

std::uint64_t SizedCascade::RunOneByOne(Solver& solver, const KernelJob& job) {
  std::uint64_t guesses = 0;
  for (const std::size_t i : picks_) {
    // A puzzle that a stage was interrupted in keeps the solutions counted so far.
    if (&solver == sat_.get() && job.question.IsInterrupted()) break;
    const GridSpan puzzle(geometry_, job.puzzles + i * geometry_.cells(), 1);
    guesses += solver.Solve(puzzle, job.question, {job.answers + i, 1});
  }
  std::erase_if(picks_, [&](std::size_t i) { return !job.answers[i].gave_up; });
  return guesses;
}

std::uint64_t SizedCascade::RunFullLanes(KernelJob job) {
  job.question.patience = kPatienceOfFullLanes;
  job.given_up = picks_.data();
  if (picks_.size() < job.size) job.picks = picks_.data();
  job.size = picks_.size();
  const KernelResult result = sliced_->Run(job);
  picks_.resize(result.given_up);
  return result.guesses;
}

std::uint64_t SizedCascade::RunLongSearches(KernelJob job) {
  constexpr std::size_t kAtOnce = 8;
  job.question.patience = kPatienceOfLongSearches;
  KernelResult all;
  for (std::size_t tried = 0; tried < picks_.size() && 3 * all.given_up <= tried;
       tried += job.size) {
    if (job.question.IsInterrupted()) break;
    job.picks = &picks_[tried];
    job.size = std::min(kAtOnce, picks_.size() - tried);
    const KernelResult result = sliced_->Run(job);
    all = {all.guesses + result.guesses, all.given_up + result.given_up};
  }
  std::erase_if(picks_, [&](std::size_t i) { return !job.answers[i].gave_up; });
  return all.guesses;
}

}  // namespace ninefold
