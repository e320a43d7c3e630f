// Results in the likeness of the column that the puzzles came in.
#ifndef NINEFOLD_TOOLS_PYTHON_ARROW_WRITERS_H_
#define NINEFOLD_TOOLS_PYTHON_ARROW_WRITERS_H_

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "absl/types/span.h"
#include "ninefold/types.h"
#include "tools/python/arrow/column.h"
#include "tools/python/arrow/result.h"

namespace ninefold::arrow {

// Grids as that column's kind of string, or of list.
class GridWriter {
 public:
  GridWriter(const Column& like, std::size_t rows);

  // Once for each row, on any thread.
  void Set(std::size_t row, const Grid& grid, bool valid);

  std::shared_ptr<Result> Finish();

 private:
  std::shared_ptr<Result> result_;
  std::vector<std::uint8_t> valid_;
  std::uint8_t* cells_;
  int width_ = 0;  // of an integer, or 0 for text
  View* views_ = nullptr;
};

// `names[code]` for each code, as that column's kind of string.
std::shared_ptr<Result> Words(const Column& like, absl::Span<const std::uint8_t> codes,
                              const std::vector<std::string>& names);

}  // namespace ninefold::arrow

#endif  // NINEFOLD_TOOLS_PYTHON_ARROW_WRITERS_H_
