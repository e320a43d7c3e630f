#include "engine/solvers/kernels.h"

#include "engine/solvers/isa.h"
#include "engine/solvers/pool/node.h"

namespace ninefold {

namespace avx512 {
extern const KernelBuild kBuild;
}
namespace avx2 {
extern const KernelBuild kBuild;
}
namespace portable {
extern const KernelBuild kBuild;
}

KernelJob JobOf(GridSpan puzzles, const Question& question, absl::Span<Answer> answers) {
  return {puzzles.data(), answers.data(), puzzles.size(), question};
}

KernelJob JobOf(absl::Span<const Candidates> puzzles, const Question& question,
                absl::Span<Answer> answers) {
  KernelJob job = {nullptr, answers.data(), puzzles.size(), question};
  job.marks = puzzles.data();
  return job;
}

Kernel::~Kernel() = default;
PoolKernel::~PoolKernel() = default;
LaneKernel::~LaneKernel() = default;
KernelSteps::~KernelSteps() = default;

const KernelBuild& KernelsFor([[maybe_unused]] Isa isa) {
#ifdef __x86_64__
  if (isa == Isa::kAvx512) return avx512::kBuild;
  if (isa == Isa::kAvx2) return avx2::kBuild;
#endif
  return portable::kBuild;
}

}  // namespace ninefold
