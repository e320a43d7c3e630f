// From a variant's answer to a status.
#ifndef NINEFOLD_ENGINE_BATCH_JUDGE_H_
#define NINEFOLD_ENGINE_BATCH_JUDGE_H_
#include <cstdint>

#include "engine/batch/marks.h"
#include "engine/solvers/solver.h"

namespace ninefold {

template <class Puzzle>
Status Judge(const Puzzle& puzzle, const Answer& answer, std::uint64_t limit) {
  if (answer.solutions == 0 && HasConflict(GivensOf(puzzle))) return Status::kConflict;
  if (answer.gave_up) return Status::kGaveUp;
  if (answer.solutions == 0) return Status::kUnsolvable;
  if (answer.solutions > 1) return Status::kMultiple;
  return limit == 1 ? Status::kSolved : Status::kUnique;
}

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_BATCH_JUDGE_H_
