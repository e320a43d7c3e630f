// What an audit has against a row taken alone.
#ifndef NINEFOLD_ENGINE_DATASETS_AUDIT_FAULTS_H_
#define NINEFOLD_ENGINE_DATASETS_AUDIT_FAULTS_H_

#include <cstddef>
#include <optional>
#include <string>

#include "engine/batch/batch_solver.h"
#include "engine/datasets/audit/finding.h"
#include "engine/io/chunk.h"

namespace ninefold {

struct RowFault {
  FindingKind::Id kind;
  std::string detail = kFindingKinds[kind].meaning;
};

std::optional<RowFault> FaultOfPuzzle(GridView puzzle, Status status);

// The first fault among a row's labels, a wrong one before any other. No label can be right for a
// puzzle with no solution, and the puzzle is the one to blame. `has_labels` is said of its file.
std::optional<RowFault> FaultOfLabels(const Chunk& chunk, std::size_t i, const AnyVerdict& verdict,
                                      bool has_labels);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_AUDIT_FAULTS_H_
