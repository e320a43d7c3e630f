// Calls our own variants, in the calling process.
#ifndef NINEFOLD_ENGINE_HARNESS_BUILT_IN_H_
#define NINEFOLD_ENGINE_HARNESS_BUILT_IN_H_

#include <map>
#include <memory>
#include <tuple>
#include <utility>
#include <vector>

#include "engine/batch/batch_solver.h"
#include "engine/harness/work.h"

namespace ninefold {

// A solver object lasts from call to call, as in a real run, unless it is to be timed.
class BuiltIns {
 public:
  void Run(const Variant& variant, Isa isa, const Work& work);

 private:
  void Search(const SolverChoice& choice, const Work& work);
  BatchSolver& BatchOf(const SolverChoice& choice);

  // Shared only because a Host's function must be copyable.
  std::map<std::pair<const Variant*, Isa>, std::shared_ptr<Solver>> solvers_;
  std::map<std::tuple<const Variant*, Isa, std::uint64_t>, std::shared_ptr<BatchSolver>> batches_;
};

// Makes room for answers, and returns the question to ask. One that a solver leaves as it is cannot
// pass.
Question PrepareUnanswered(Answers& answers, GridSpan puzzles, const Question& question);

Reply ReplyOfAnswer(const Answer& answer, GridView solution, const Question& question);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_HARNESS_BUILT_IN_H_
