// Reads files for the Python package.
#ifndef NINEFOLD_TOOLS_PYTHON_READ_H_
#define NINEFOLD_TOOLS_PYTHON_READ_H_

#include <vector>

#include "engine/io/input.h"
#include "ninefold/types.h"

namespace ninefold {

struct LabelledPuzzles {
  std::vector<Grid> puzzles;
  std::vector<Grid> labels;  // empty if no row has one; otherwise blank for a row that has none
};

// Raises ValueError.
LabelledPuzzles ReadPuzzles(const Input& input, bool skip_malformed, int threads);

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_PYTHON_READ_H_
