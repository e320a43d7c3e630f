// The cells of a JSON value that is known to be a grid: a string, or arrays of numbers, strings and
// nulls.
#ifndef NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_CELLS_H_
#define NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_CELLS_H_

#include <string_view>
#include <vector>

#include "ninefold/types.h"

namespace ninefold {

struct JsonCell {
  std::string_view text;  // within the value; empty for "", and "null" for null
  bool quoted;
};

std::vector<JsonCell> JsonCells(std::string_view value);
Grid ReadJsonGrid(std::string_view value);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_CELLS_H_
