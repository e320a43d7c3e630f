// Takes givens out of a grid of any size.
//
// The result is defined by a plain rule: go through the orbits in some order, and remove each that
// leaves at least `fewest` clues and no new solution. Fewer givens never mean fewer solutions, so
// one answer can confirm a run of removals. That saves questions, and cannot change the result.
#ifndef NINEFOLD_ENGINE_GENERATE_CLUE_REMOVAL_H_
#define NINEFOLD_ENGINE_GENERATE_CLUE_REMOVAL_H_

#include <cstdint>
#include "absl/container/inlined_vector.h"
#include "absl/types/span.h"
#include "engine/core/any_grid.h"
#include "engine/core/random.h"
#include "engine/generate/symmetry.h"
#include "engine/solvers/solver.h"

namespace ninefold {

class ClueRemoval {
 public:
  // `orbits` must outlive this. Without `random`, they are taken in the order that they have.
  ClueRemoval(GridView start, absl::Span<const Orbit> orbits, int fewest, Random* random);

  // Removes a run of orbits. If that returns true, it needs to Hear whether puzzle() has a new
  // solution; if false, puzzle() is final.
  bool Advance();
  void Hear(bool has_new_solution);

  // Goes down to the fewest clues, whatever that does to the number of solutions.
  void RemoveBlindly();

  const AnyGrid& start() const { return start_; }
  const AnyGrid& puzzle() const { return puzzle_; }
  int clues() const { return now_.clues; }

  bool gave_up = false;  // a question ran out of budget, so puzzle() means nothing

 private:
  struct Progress {
    int clues;
    int next;  // the place in order_
  };

  bool Finished() const { return now_.clues == fewest_ || now_.next == std::ssize(order_); }

  AnyGrid start_;
  AnyGrid puzzle_;
  const Orbit* orbits_;
  absl::InlinedVector<std::uint16_t, 81> order_;
  int fewest_;
  Progress now_;
  Progress proven_;   // before the first removal that awaits an answer
  int unproven_ = 0;  // removals that await an answer
  int suspects_ = 0;  // if not 0, one of the next so many removals is known to fail
};

// Takes them all to their end, with one call of the solver for each round of questions. The grids
// have one geometry, and each has one solution fewer than the question's limit.
void RemoveClues(absl::Span<ClueRemoval> removals, Solver& solver, Question question = {});

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_GENERATE_CLUE_REMOVAL_H_
