// The rows that a caller passed, in a form that any thread can read: a list of strings, an Arrow
// column, or an array of cells.
#ifndef NINEFOLD_TOOLS_PYTHON_ROWS_H_
#define NINEFOLD_TOOLS_PYTHON_ROWS_H_

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/api/driver.h"
#include "engine/io/chunk.h"
#include "tools/python/arrow/column.h"
#include "tools/python/bindings.h"

namespace ninefold {

struct Row {
  enum Kind { kMissing, kText, kGrid, kOther };

  Kind kind;
  std::string_view text = {};
  GridView cells = {};  // each from 0 to the side
};

class Rows {
 public:
  // Takes a tuple, a contiguous array of bytes, or an object that exports an Arrow column.
  Rows(const py::object& source, const Notation& notation);

  std::size_t size() const { return size_; }
  const Notation& notation() const { return notation_; }
  const arrow::Column& column() const { return column_.value(); }

  // Calls `visit(i, row)` for those rows, until it returns false. Returns whether it never did.
  template <class Visit>
  bool ForEach(std::size_t first, std::size_t count, Visit visit) const {
    if (column_) {
      return column_->ForEach(first, count, [&](std::size_t i, const arrow::Item& item) {
        if (const auto text = item.Text()) return visit(i, Row{Row::kText, *text});
        if (Grid cells; notation_.geometry.IsClassic() && item.ReadCells(cells)) {
          return visit(i, Row{Row::kGrid, {}, cells});
        }
        return visit(i, Row{item.IsNull() ? Row::kMissing : Row::kOther});
      });
    }
    for (std::size_t i = first; i < first + count; ++i) {
      if (!visit(i, cells_.empty() ? texts_[i] : RowOf(cells_[i]))) return false;
    }
    return true;
  }

  // For the classic notation. It lasts as long as this does.
  driver::Load<Grid> Loader() const;

 private:
  static Row RowOf(GridView cells) {
    return std::ranges::max(cells) <= cells.geometry().side() ? Row{Row::kGrid, {}, cells}
                                                              : Row{Row::kOther};
  }

  py::object source_;
  std::size_t size_;
  std::vector<Row> texts_;
  Notation notation_;
  GridSpan cells_;
  std::optional<arrow::Column> column_;
};

// Whether the row is a grid, or a text such as a prompt that holds one puzzle.
bool ReadGrid(const Row& row, Grid& grid);
std::optional<AnyGrid> ReadGrid(const Row& row, const Notation& notation);

// Its cells last until this thread reads another row.
Label ReadLabel(const Row& row, const Notation& notation);

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_PYTHON_ROWS_H_
