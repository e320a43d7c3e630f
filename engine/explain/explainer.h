// Solves as a person would, always with the simplest technique that makes progress. No step looks
// at the solution or assumes that there is only one, so a finished explanation proves that too.
// The steps are the same on every instruction set.
#ifndef NINEFOLD_ENGINE_EXPLAIN_EXPLAINER_H_
#define NINEFOLD_ENGINE_EXPLAIN_EXPLAINER_H_

#include <cstdint>
#include <stop_token>
#include <utility>
#include <vector>

#include "engine/explain/step.h"
#include "engine/explain/techniques/contradiction.h"
#include "engine/solvers/solver.h"

namespace ninefold {

// Holds working memory, so each thread needs its own.
class Explainer {
 public:
  // `budget` bounds the work on contradictions in each call. One unit takes about a microsecond.
  explicit Explainer(Isa isa = BestIsa(), std::uint64_t budget = kUnlimited,
                     std::stop_token stop = {})
      : budget_(budget), contradictions_(isa, std::move(stop)) {}

  // Takes `grid` to its solution, and sets `steps` to the way there, or to none. `counted` is what
  // a solver found; the result is that, kUnique, or kGaveUp at a limit. Where the solver gave up,
  // the steps may still prove the puzzle.
  Status Explain(Status counted, CandidateGrid& grid, std::vector<Step>& steps);

  // The next digit that can be placed, as the last step, after the eliminations that it needs.
  // Returns false at a limit, or if no digit follows; with several solutions, that takes long.
  bool ExplainNextDigit(const CandidateGrid& grid, std::vector<Step>& steps);

  // Whether the limit at which the last call gave up was kMostChainSteps.
  bool grew_too_long() const { return contradictions_.grew_too_long(); }

 private:
  bool TakeStep(CandidateGrid& grid, std::vector<Step>& steps);

  std::uint64_t budget_;
  ContradictionFinder contradictions_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_EXPLAIN_EXPLAINER_H_
