#include "engine/datasets/audit/finding.h"

#include "absl/strings/str_format.h"
#include "engine/core/grid.h"

namespace ninefold {

std::optional<std::string> DescribeConflict(GridView grid) {
  constexpr std::array<const char*, 3> kUnitNames = {"row", "column", "box"};
  const int side = grid.geometry().side();
  for (int unit = 0; unit < grid.geometry().units(); ++unit) {
    unsigned seen = 0;
    for (int place = 0; place < side; ++place) {
      const int digit = grid[grid.geometry().CellOfUnit(unit, place)];
      if (digit != 0 && (seen >> digit & 1) != 0) {
        return absl::StrFormat("%d stands twice in %s %d", digit, kUnitNames[unit / side],
                               unit % side + 1);
      }
      seen |= 1U << digit;
    }
  }
  return std::nullopt;
}

std::optional<std::string> DescribeWrongLabel(GridView label, GridView puzzle) {
  const int side = puzzle.geometry().side();
  for (int cell = 0; cell < puzzle.size(); ++cell) {
    if (label[cell] != 0 && (puzzle[cell] == 0 || puzzle[cell] == label[cell])) continue;
    return absl::StrFormat("the label %s in row %d, column %d",
                           label[cell] == 0 ? "has a blank" : "changes the given", cell / side + 1,
                           cell % side + 1);
  }
  const std::optional<std::string> conflict = DescribeConflict(label);
  if (!conflict) return std::nullopt;
  return "in the label, " + *conflict;
}

}  // namespace ninefold
