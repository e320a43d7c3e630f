#include "engine/verify/pencil_families.h"

#include "engine/core/pencil.h"

namespace ninefold::verify {
namespace {

bool HasOneSolution(const Candidates& marks, Solver& solver) {
  Answer answer{};
  solver.Solve({&marks, 1}, {.wants_solution = false}, {&answer, 1});
  return answer.solutions == 1;
}

Candidates Widened(Candidates marks, int draws, Random& random) {
  for (; draws > 0; --draws) {
    const DigitSet more = random.Below(16) == 0 ? kAllDigits : DigitBit(1 + random.Below(9));
    marks[random.Below(kCells)] |= more;
  }
  return marks;
}

}  // namespace

Candidates PencilUnique(const Materials& from) {
  Candidates marks = CandidatesOf(from.seed.solution.classic());
  for (int rounds = 1 + from.random.Below(12); rounds > 0; --rounds) {
    const Candidates wider = Widened(marks, 4 * rounds, from.random);
    if (HasOneSolution(wider, from.solver)) marks = wider;
  }
  return marks;
}

Candidates PencilMany(const Materials& from) {
  Candidates marks = PencilUnique(from);
  while (HasOneSolution(marks, from.solver)) marks = Widened(marks, 16, from.random);
  return marks;
}

Candidates PencilUnsolvable(const Materials& from) {
  const Candidates unique = PencilUnique(from);
  for (;;) {
    Candidates marks = unique;
    const int cell = from.random.Below(kCells);
    marks[cell] &= ~DigitBit(from.seed.solution[cell]);
    if (from.random.Below(8) == 0) marks[cell] = 0;
    if (!HasConflict(GivensOf(marks))) return marks;
  }
}

Candidates PencilConflict(const Materials& from) {
  Candidates marks = PencilUnique(from);
  const int peer = kPeersOfCell[0][from.random.Below(std::size(kPeersOfCell[0]))];
  marks[0] = marks[peer] = DigitBit(from.seed.solution[0]);
  return marks;
}

}  // namespace ninefold::verify
