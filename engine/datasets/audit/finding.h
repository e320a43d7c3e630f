// What an audit can have against a row.
#ifndef NINEFOLD_ENGINE_DATASETS_AUDIT_FINDING_H_
#define NINEFOLD_ENGINE_DATASETS_AUDIT_FINDING_H_

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "engine/core/any_grid.h"
#include "ninefold/types.h"

namespace ninefold {

struct FindingKind {
  enum Id : std::uint8_t {
    kMalformed,
    kConflict,
    kUnsolvable,
    kMultiple,
    kGaveUp,
    kWrongLabel,
    kOtherSolution,
    kMissingLabel,
    kDuplicate,
    kEquivalent,
    kOverlap,
  };

  const char* name;  // scripts rely on it
  const char* meaning;
};

// By Id.
inline constexpr std::array<FindingKind, 11> kFindingKinds = {{
    {"malformed", "meant as a puzzle, but not one"},
    {"conflict", "a digit is given twice in a row, column or box"},
    {"unsolvable", "the givens break no rule, yet no solution exists"},
    {"multiple", "the puzzle is ambiguous: it has several solutions"},
    {"gave-up", "the budget ran out"},
    {"wrong-label", "the label does not solve the puzzle"},
    {"other-solution", "the label is a valid solution, but not the first of several"},
    {"missing-label", "the label's field is empty"},
    {"duplicate", "the same puzzle as an earlier row"},
    {"equivalent", "an earlier row's puzzle, rearranged or relabelled"},
    {"overlap", "the other set has the same puzzle, an equivalent one, or the same solution"},
}};

struct Location {
  std::string file;
  std::uint64_t line;
};

struct AuditFinding {
  FindingKind::Id kind;
  Location where;
  std::uint64_t index;            // of the record in all the input, from 0
  std::optional<AnyGrid> puzzle;  // unless malformed
  std::string detail;
  std::optional<Location> other;  // of the puzzle that it repeats
};

// Which digit stands twice, and where. Nothing if none does.
std::optional<std::string> DescribeConflict(GridView grid);

// Why `label` is not a solution of `puzzle`. Nothing if it is one.
std::optional<std::string> DescribeWrongLabel(GridView label, GridView puzzle);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_AUDIT_FINDING_H_
