#include "engine/solvers/marks_cascade.h"

#include <algorithm>

#include "engine/solvers/weighted.h"

namespace ninefold {

// The lanes take every puzzle. A search that seems to lead nowhere takes turns with `weighted`, in
// case it is in a heavy tail, and each turn is longer than the last.
class MarksCascade::Stages {
 public:
  explicit Stages(const KernelBuild& build) : sliced_(build.new_sliced()) {}

  std::uint64_t Solve(absl::Span<const Candidates> puzzles, const Question& question,
                      absl::Span<Answer> answers) {
    constexpr std::uint64_t kFirstTurn = 1 << 18;
    KernelJob job = JobOf(puzzles, question, answers);
    job.patience = kFirstTurn;
    std::uint64_t guesses = sliced_->Run(job).guesses;
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
      job = JobOf(puzzles.subspan(i, 1), question, answers.subspan(i, 1));
      for (job.patience = kFirstTurn; answers[i].gave_up && job.patience < question.budget;) {
        if (question.interrupt != nullptr && question.interrupt->Requested()) break;
        Question brief = question;
        brief.budget = job.patience / 256;
        guesses += weighted_->Solve(puzzles.subspan(i, 1), brief, answers.subspan(i, 1));
        job.patience *= 8;
        if (answers[i].gave_up) guesses += sliced_->Run(job).guesses;
      }
    }
    return guesses;
  }

 private:
  std::unique_ptr<Kernel> sliced_;
  std::unique_ptr<Solver> weighted_ = MakeWeighted();
};

MarksCascade::MarksCascade(const KernelBuild& build) : build_(build) {}
MarksCascade::~MarksCascade() = default;

std::uint64_t MarksCascade::Solve(absl::Span<const Candidates> puzzles, const Question& question,
                                  absl::Span<Answer> answers) {
  if (!stages_) stages_ = std::make_unique<Stages>(build_);
  return stages_->Solve(puzzles, question, answers);
}

}  // namespace ninefold
