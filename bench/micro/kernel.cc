// The steps of the bit-sliced kernel, on every instruction set. An item is one lane's step.
#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "bench/micro/suite.h"
#include "engine/core/grid.h"
#include "engine/core/transform.h"
#include "engine/solvers/isa.h"
#include "engine/solvers/kernels.h"

namespace ninefold::bench {
namespace {

// The steps have no branch that depends on a board, so one puzzle times them as well as any. This
// one needs no guess, so passes alone must solve it.
struct FullLanes {
  explicit FullLanes(Isa isa) : steps(KernelsFor(isa).new_steps()), puzzles(KernelsFor(isa).lanes) {
    const Grid classic = *ParseGrid(
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
    Random random(1);
    for (Grid& puzzle : puzzles) puzzle = RandomTransform(random)(classic);
    steps->Load(puzzles.data());
  }

  // Whether every lane holds its solution after that many more passes.
  bool SolvedAfter(int passes) const {
    while (passes-- > 0) steps->Pass();
    std::vector<Grid> solutions(puzzles.size());
    steps->Store(solutions.data());
    return std::equal(solutions.begin(), solutions.end(), puzzles.begin(), Solves);
  }

  std::unique_ptr<KernelSteps> steps;
  std::vector<Grid> puzzles;
};

constexpr int kEnoughPasses = 20;

void TimeTransposition(benchmark::State& state, Isa isa) {
  const FullLanes lanes(isa);
  std::vector<Grid> copies(lanes.puzzles.size());
  while (state.KeepRunning()) lanes.steps->Transpose(lanes.puzzles.data(), copies.data());
  if (copies != lanes.puzzles) return Fail(state, "the grids came back changed");
  state.SetItemsProcessed(state.iterations() * copies.size());
}

void TimePass(benchmark::State& state, Isa isa) {
  const FullLanes lanes(isa);
  while (state.KeepRunning()) lanes.steps->Pass();
  if (!lanes.SolvedAfter(kEnoughPasses)) return Fail(state, "the passes gave a wrong solution");
  state.SetItemsProcessed(state.iterations() * lanes.puzzles.size());
}

// Pushes and pops in turn, at a depth that takes four binary digits, as hard puzzles do.
void TimeBranch(benchmark::State& state, Isa isa) {
  const FullLanes lanes(isa);
  // On a solved board a guess changes nothing, so the stack must hand back the same solution.
  if (!lanes.SolvedAfter(kEnoughPasses)) return Fail(state, "the passes gave a wrong solution");
  for (int depth = 0; depth < 10; ++depth) lanes.steps->Branch(/*pop=*/false);
  for (bool pop = false; state.KeepRunning(); pop = !pop) lanes.steps->Branch(pop);
  if (!lanes.SolvedAfter(0)) return Fail(state, "the stack lost a board");
  state.SetItemsProcessed(state.iterations() * lanes.puzzles.size());
}

[[maybe_unused]] const bool kKernelRegistered = [] {
  for (const Isa isa : SupportedIsas()) {
    const std::string name(IsaName(isa));
    benchmark::RegisterBenchmark(("transpose/" + name).c_str(), TimeTransposition, isa);
    benchmark::RegisterBenchmark(("pass/" + name).c_str(), TimePass, isa);
    benchmark::RegisterBenchmark(("branch/" + name).c_str(), TimeBranch, isa);
  }
  return true;
}();

}  // namespace
}  // namespace ninefold::bench
