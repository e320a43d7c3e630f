#include "engine/solvers/solver.h"

#include "engine/core/pencil.h"

namespace ninefold {

std::uint64_t OneByOneSolver::SolveGrid(const Grid& puzzle, const Question& question,
                                        Answer& answer) {
  return SolveOne(CandidatesOf(puzzle), question, answer);
}

}  // namespace ninefold
