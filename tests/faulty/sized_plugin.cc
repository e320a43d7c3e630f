// A plugin of version 2 that takes only 4x4 and 6x6. With FAULT=no-box-check it ignores the boxes.
#include <algorithm>
#include <bit>
#include <cstdlib>

#include "engine/core/grid.h"
#include "ninefold/plugin.h"

namespace ninefold {
namespace {

void Search(AnyGrid grid, std::uint64_t limit, std::uint64_t& count, std::uint8_t* solution) {
  const int cell = std::ranges::find(grid, 0) - grid.begin();
  if (cell == grid.size()) {
    ++count;
    std::ranges::copy(grid, solution);
    return;
  }
  for (unsigned left = DigitsLeftFor(grid, cell); left != 0 && count < limit; left &= left - 1) {
    grid[cell] = std::countr_zero(left) + 1;
    Search(grid, limit, count, solution);
  }
}

int Takes(int box_rows, int box_columns) { return box_rows == 2 && box_columns <= 3 ? 1 : 0; }

std::uint64_t SolveSized(int box_rows, int box_columns, const std::uint8_t* puzzles,
                         std::size_t count, std::uint64_t limit, std::uint64_t* counts,
                         std::uint8_t* solutions) {
  const bool ignores_boxes = std::getenv("FAULT") != nullptr;
  const GridSpan grids(ignores_boxes ? GeometryOfBox(1, box_rows * box_columns)
                                     : GeometryOfBox(box_rows, box_columns),
                       puzzles, count);
  for (std::size_t i = 0; i < count; ++i) {
    counts[i] = 0;
    if (!HasConflict(grids[i])) {
      Search(AnyGrid(grids[i]), limit, counts[i], solutions + i * grids[i].size());
    }
  }
  return 0;
}

}  // namespace
}  // namespace ninefold

const NinefoldPlugin ninefold_plugin = {NINEFOLD_PLUGIN_VERSION, "sized", nullptr, ninefold::Takes,
                                        ninefold::SolveSized};
