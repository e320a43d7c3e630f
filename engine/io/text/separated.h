// Reads a line in which each cell has a field or a box of its own, so that an empty one is a blank.
#ifndef NINEFOLD_ENGINE_IO_TEXT_SEPARATED_H_
#define NINEFOLD_ENGINE_IO_TEXT_SEPARATED_H_

#include <cstddef>
#include <string_view>
#include <vector>

#include "engine/io/text/words.h"

namespace ninefold {

// Fills `cells` and returns the number of separators, or 0 if the line is anything else.
//
//   5,3,,,7,,,,                            commas, semicolons or tabs
//   | 5 | 3 |   |   | 7 |   |   |   |   |  a bar beside each cell
//   | 5 3   |   7   |       |              a bar beside each box
std::size_t ReadSeparatedCells(std::string_view line, std::vector<Cell>& cells);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_TEXT_SEPARATED_H_
