#include "engine/datasets/audit/faults.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/batch/batch_solver.h"
#include "engine/core/text.h"

namespace ninefold {
namespace {

std::optional<RowFault> FaultOfLabel(const Label& label, GridView puzzle,
                                     const AnyVerdict& verdict) {
  if (label.state == Label::kEmpty) return RowFault{FindingKind::kMissingLabel};
  if (label.state == Label::kBroken) {
    return RowFault{FindingKind::kWrongLabel,
                    absl::StrCat("the label is not a grid of ", puzzle.size(), " cells")};
  }
  const bool solved = verdict.status != Status::kGaveUp;
  if (solved && label.grid == verdict.solution) return std::nullopt;
  if (auto cause = DescribeWrongLabel(label.grid, puzzle)) {
    return RowFault{FindingKind::kWrongLabel, *std::move(cause)};
  }
  // Above 9x9 no solution is the first, so any valid one will do.
  return solved && puzzle.geometry().side() <= 9
             ? std::optional(RowFault{FindingKind::kOtherSolution})
             : std::nullopt;
}

}  // namespace

std::optional<RowFault> FaultOfPuzzle(GridView puzzle, Status status) {
  if (status == Status::kUnique) return std::nullopt;
  if (status == Status::kMultiple) return RowFault{FindingKind::kMultiple};
  if (status == Status::kUnsolvable) return RowFault{FindingKind::kUnsolvable};
  if (status == Status::kGaveUp) return RowFault{FindingKind::kGaveUp};
  return RowFault{FindingKind::kConflict, DescribeConflict(puzzle).value_or("")};
}

std::optional<RowFault> FaultOfLabels(const Chunk& chunk, std::size_t i, const AnyVerdict& verdict,
                                      bool has_labels) {
  if (verdict.status == Status::kConflict || verdict.status == Status::kUnsolvable) {
    return std::nullopt;
  }
  const absl::Span<const Label> labels = chunk.labels(i);
  if (labels.empty() && has_labels) return RowFault{FindingKind::kMissingLabel};
  std::optional<RowFault> first;
  for (const Label& label : labels) {
    std::optional<RowFault> fault = FaultOfLabel(label, chunk.puzzle(i), verdict);
    if (!fault) continue;
    if (labels.size() > 1) absl::StrAppend(&fault->detail, ", in ", Excerpt(label.name.data()));
    if (fault->kind == FindingKind::kWrongLabel) return fault;
    if (!first) first = std::move(fault);
  }
  return first;
}

}  // namespace ninefold
