// Takes givens out of one complete grid.
//
// The result is defined by a plain rule: go through the orbits in a random order, and remove each
// that leaves at least `target` clues and exactly one solution. Everything else here only saves
// questions, and cannot change the result:
//
//   - A given that the others force back as a single can go without a question.
//   - A given must stay if, without it, two digits could swap places among blank cells.
//   - Fewer givens never mean fewer solutions, so one answer can confirm a run of removals.
#ifndef NINEFOLD_ENGINE_GENERATE_CARVING_H_
#define NINEFOLD_ENGINE_GENERATE_CARVING_H_

#include <array>
#include <cstdint>

#include "absl/types/span.h"
#include "engine/core/random.h"
#include "engine/generate/symmetry.h"
#include "engine/solvers/solver.h"
#include "ninefold/types.h"

namespace ninefold {

CellMask MaskOfGivens(const Grid& puzzle);
int CountCells(CellMask cells);

class Carving {
 public:
  // Starts from the `givens` of `solution`, which must have no other. `orbits` must outlive this.
  // Without `random`, they are taken in the order that they have.
  Carving(const Grid& solution, absl::Span<const Orbit> orbits, int target, Random* random,
          CellMask givens = kMaskOfAllCells);

  // Removes what it can. If that returns true, it needs to Hear whether Puzzle() has exactly one
  // solution; if false, Puzzle() is final.
  bool Advance();
  void Hear(bool unique);

  // Goes down to the target, whatever that does to the number of solutions.
  void RemoveBlindly();

  Grid Puzzle() const;
  const Grid& solution() const { return solution_; }
  int clues() const { return now_.clues; }

 private:
  struct Progress {
    CellMask givens;
    int clues;
    int next;  // the place in order_
  };
  enum class Removal { kSafe, kAmbiguous, kUnknown };

  bool Finished() const;
  bool Fits(const Orbit& orbit) const;
  void Remove(const Orbit& orbit);
  Removal Foresee(const Orbit& orbit) const;
  DigitSet RivalsAt(int cell, CellMask givens) const;
  bool IsHiddenSingle(int cell, CellMask givens) const;
  bool CanSwap(int cell, int rival, CellMask givens) const;

  std::array<CellMask, 10> cells_of_digit_{};
  Progress now_;
  Progress proven_;  // before the first removal that awaits an answer
  absl::Span<const Orbit> orbits_;
  int target_;
  int unproven_ = 0;  // removals that await an answer
  int suspects_ = 0;  // if not 0, one of the next so many such removals is known to fail
  Grid solution_;
  std::array<std::uint8_t, 81> order_;
};

// Takes them all to their end, with one call of the solver for each round of questions.
void CarveAll(absl::Span<Carving> carvings, Solver& solver);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_GENERATE_CARVING_H_
