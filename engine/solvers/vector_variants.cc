#include "engine/solvers/vector_variants.h"

#include "engine/solvers/auto/cascade.h"
#include "engine/solvers/auto/shared_lanes.h"
#include "engine/solvers/kernels.h"

namespace ninefold {
namespace {

// Makes the kernel for a geometry, or null if there is none.
using MakeKernel = std::unique_ptr<Kernel> (*)(const KernelBuild& build, Geometry geometry);

std::unique_ptr<Kernel> MakeBandsKernel(const KernelBuild& build, Geometry geometry) {
  return std::unique_ptr<Kernel>(geometry.IsClassic() ? build.new_bands() : nullptr);
}

// One kernel alone. Grids that it is not built for go where `auto` sends them.
class KernelSolver final : public Solver {
 public:
  KernelSolver(Isa isa, MakeKernel make) : build_(KernelsFor(isa)), make_(make) {}

  std::uint64_t Solve(GridSpan puzzles, const Question& question,
                      absl::Span<Answer> answers) override {
    Kernel* const kernel = KernelFor(puzzles.geometry());
    return kernel != nullptr ? kernel->Run(JobOf(puzzles, question, answers)).guesses
                             : otherwise_.Solve(puzzles, question, answers);
  }

  std::uint64_t Solve(absl::Span<const Candidates> puzzles, const Question& question,
                      absl::Span<Answer> answers) override {
    return KernelFor({})->Run(JobOf(puzzles, question, answers)).guesses;
  }

 private:
  Kernel* KernelFor(Geometry geometry) {
    if (geometry != geometry_) kernel_ = make_(build_, geometry_ = geometry);
    return kernel_.get();
  }

  const KernelBuild& build_;
  MakeKernel make_;
  Geometry geometry_;
  std::unique_ptr<Kernel> kernel_ = make_(build_, geometry_);
  SizedCascade otherwise_{build_};
};

}  // namespace

std::unique_ptr<Solver> MakeBands(Isa isa) {
  return std::make_unique<KernelSolver>(isa, MakeBandsKernel);
}

std::unique_ptr<Solver> MakeSliced(Isa isa) {
  return std::make_unique<KernelSolver>(isa, MakeSharedLanes);
}

std::unique_ptr<Solver> MakeAuto(Isa isa) { return std::make_unique<Cascade>(isa); }

bool SlicedTakes(Geometry geometry) {
  return MakeSharedLanes(KernelsFor(Isa::kPortable), geometry) != nullptr;
}

}  // namespace ninefold
