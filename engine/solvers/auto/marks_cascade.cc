#include "engine/solvers/auto/marks_cascade.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <vector>

#include "engine/solvers/auto/pool_search.h"
#include "engine/solvers/auto/shared_lanes.h"

namespace ninefold {

class MarksCascade::Stages {
 public:
  explicit Stages(const KernelBuild& build) : build_(build), bands_(build.new_bands()) {}

  std::uint64_t Solve(absl::Span<const Candidates> puzzles, const Question& question,
                      absl::Span<Answer> answers) {
    picks_.resize(puzzles.size());
    std::iota(picks_.begin(), picks_.end(), 0);
    std::uint64_t guesses = 0;
    if (puzzles.size() <= kFew) guesses += RunOneByOne(puzzles, question, answers);
    // Whoever asks for a list has seen that there are several.
    if (question.list == nullptr) {
      Question first = question;
      first.limit = std::min(question.limit, kPlentiful);
      guesses += RunPool(puzzles, first, answers);
      if (first.limit == question.limit) return guesses;
      std::erase_if(picks_, [&](std::size_t i) { return answers[i].solutions < kPlentiful; });
    }
    guesses += RunSliced(JobOf(puzzles, question, answers));
    return guesses + RunPool(puzzles, question, answers);
  }

 private:
  static constexpr std::size_t kFew = 32;
  static constexpr std::uint64_t kPlentiful = 16;

  std::uint64_t RunOneByOne(absl::Span<const Candidates> puzzles, Question question,
                            absl::Span<Answer> answers) {
    constexpr std::uint64_t kGuessesWorthPool = 128;
    question.budget = std::min(question.budget, kGuessesWorthPool);
    const std::uint64_t guesses = bands_->Run(JobOf(puzzles, question, answers)).guesses;
    std::erase_if(picks_, [&](std::size_t i) { return !answers[i].gave_up; });
    return guesses;
  }

  std::uint64_t RunPool(absl::Span<const Candidates> puzzles, const Question& question,
                        absl::Span<Answer> answers) {
    if (picks_.empty()) return 0;
    if (!pool_) pool_.emplace(build_);
    return pool_->Solve(puzzles, picks_, question, answers);
  }

  std::uint64_t RunSliced(KernelJob job) {
    if (picks_.empty()) return 0;
    if (!sliced_) sliced_ = MakeSharedLanes(build_);
    job.question.patience = 8192;
    job.picks = job.given_up = picks_.data();
    job.size = picks_.size();
    const KernelResult result = sliced_->Run(job);
    picks_.resize(result.given_up);
    return result.guesses;
  }

  const KernelBuild& build_;
  std::unique_ptr<Kernel> bands_;
  std::unique_ptr<Kernel> sliced_;
  std::optional<PoolSearch> pool_;
  std::vector<std::size_t> picks_;  // the puzzles that are still to be answered
};

MarksCascade::MarksCascade(const KernelBuild& build) : build_(build) {}
MarksCascade::~MarksCascade() = default;

std::uint64_t MarksCascade::Solve(absl::Span<const Candidates> puzzles, const Question& question,
                                  absl::Span<Answer> answers) {
  if (!stages_) stages_ = std::make_unique<Stages>(build_);
  return stages_->Solve(puzzles, question, answers);
}

}  // namespace ninefold
