// Splits a program's output into lines, and finds the grids in them.
#ifndef NINEFOLD_ENGINE_HARNESS_OUTPUT_LINES_H_
#define NINEFOLD_ENGINE_HARNESS_OUTPUT_LINES_H_

#include <string_view>
#include <vector>

#include "engine/core/any_grid.h"
#include "ninefold/types.h"

namespace ninefold {

// One line, or all the lines on which a grid is drawn.
struct OutputLine {
  std::string_view text;
  std::string_view tail;  // what follows its last grid; all of it, if it has none
  std::vector<AnyGrid> grids = {};
};

std::vector<OutputLine> SplitOutput(std::string_view output, Geometry geometry);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_HARNESS_OUTPUT_LINES_H_
