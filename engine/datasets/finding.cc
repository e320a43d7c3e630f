#include "engine/datasets/finding.h"

#include "absl/strings/str_format.h"
#include "engine/core/geometry.h"
#include "engine/core/grid.h"

namespace ninefold {

std::optional<std::string> DescribeConflict(const Grid& grid) {
  constexpr std::array<const char*, 3> kUnitNames = {"row", "column", "box"};
  for (int unit = 0; unit < kUnits; ++unit) {
    DigitSet seen = 0;
    for (const int cell : kCellsOfUnit[unit]) {
      if ((seen & DigitBit(grid[cell])) != 0) {
        return absl::StrFormat("%d stands twice in %s %d", grid[cell], kUnitNames[unit / 9],
                               unit % 9 + 1);
      }
      seen |= DigitBit(grid[cell]);
    }
  }
  return std::nullopt;
}

std::optional<std::string> DescribeWrongLabel(const Grid& label, const Grid& puzzle) {
  for (int cell = 0; cell < kCells; ++cell) {
    if (label[cell] != 0 && (puzzle[cell] == 0 || puzzle[cell] == label[cell])) continue;
    return absl::StrFormat("the label %s in row %d, column %d",
                           label[cell] == 0 ? "has a blank" : "changes the given", RowOf(cell) + 1,
                           ColumnOf(cell) + 1);
  }
  const std::optional<std::string> conflict = DescribeConflict(label);
  if (!conflict) return std::nullopt;
  return "in the label, " + *conflict;
}

}  // namespace ninefold
