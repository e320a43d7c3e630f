#include "engine/solvers/vector_variants.h"

#include "engine/solvers/cascade.h"
#include "engine/solvers/kernels.h"
#include "engine/solvers/shared_lanes.h"

namespace ninefold {
namespace {

class KernelSolver final : public Solver {
 public:
  explicit KernelSolver(std::unique_ptr<Kernel> kernel) : kernel_(std::move(kernel)) {}

  std::uint64_t Solve(absl::Span<const Grid> puzzles, const Question& question,
                      absl::Span<Answer> answers) override {
    return kernel_->Run({puzzles.data(), answers.data(), puzzles.size(), question}).guesses;
  }

  std::uint64_t Solve(absl::Span<const Candidates> puzzles, const Question& question,
                      absl::Span<Answer> answers) override {
    return kernel_->Run(JobOf(puzzles, question, answers)).guesses;
  }

 private:
  std::unique_ptr<Kernel> kernel_;
};

}  // namespace

std::unique_ptr<Solver> MakeBands(Isa isa) {
  return std::make_unique<KernelSolver>(std::unique_ptr<Kernel>(KernelsFor(isa).new_bands()));
}

std::unique_ptr<Solver> MakeSliced(Isa isa) {
  return std::make_unique<KernelSolver>(MakeSharedLanes(KernelsFor(isa)));
}

std::unique_ptr<Solver> MakeAuto(Isa isa) { return std::make_unique<Cascade>(isa); }

}  // namespace ninefold
