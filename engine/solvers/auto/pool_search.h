// The search that `auto` gives pencil marks, whose trees are far larger than a puzzle's. It spends
// more on each node than `sliced` does, to visit fewer. Each puzzle has a plain stack of nodes, and
// every step fills the lanes from the tops of those stacks:
//
//    puzzle A  . . . . . . [x x x x x x]      A puzzle starts with one lane, which suits one with
//    puzzle B  . . [x]                        many solutions, and earns more as it goes on. A long
//    puzzle C  [x]                            search gives half of its stack to an idle thread.
//
// Now and then a search that finds nothing gives `weighted` a short turn, in case it is in a heavy
// tail. It goes on from where it was if that fails.
#ifndef NINEFOLD_ENGINE_SOLVERS_AUTO_POOL_SEARCH_H_
#define NINEFOLD_ENGINE_SOLVERS_AUTO_POOL_SEARCH_H_
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "engine/solvers/kernels.h"
#include "engine/solvers/pool/node.h"

namespace ninefold {

class PoolSearch {
 public:
  explicit PoolSearch(const KernelBuild& build);

  // As Solver::Solve, for the puzzles that `picks` lists.
  std::uint64_t Solve(absl::Span<const Candidates> puzzles, absl::Span<const std::size_t> picks,
                      const Question& question, absl::Span<Answer> answers);

 private:
  class SharedAnswers;
  struct Account;

  // Some or all of what is left of a puzzle's tree.
  struct Part {
    Account* account = nullptr;
    std::vector<Node> stack;
    std::size_t visited = 0;
    std::size_t lanes = 0;  // in this step
  };

  void Run(SharedAnswers& shared, absl::Span<Account> waiting);
  Part& NewPart(Account& account);
  void DealLanes(absl::Span<Account>& waiting);
  void Step(SharedAnswers& shared);
  void ShareIfWanted(SharedAnswers& shared, Part& part);

  const KernelBuild& build_;
  std::unique_ptr<PoolKernel> kernel_;
  std::vector<Part> parts_;  // the first `active_` are in use
  std::size_t active_ = 0;
  std::vector<const Node*> nodes_;  // these three are by lane
  std::vector<Node> after_;
  std::vector<NodeState> states_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SOLVERS_AUTO_POOL_SEARCH_H_
