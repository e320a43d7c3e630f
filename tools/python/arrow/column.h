// A column of another library, read where it lies: strings, or lists of integers.
#ifndef NINEFOLD_TOOLS_PYTHON_ARROW_COLUMN_H_
#define NINEFOLD_TOOLS_PYTHON_ARROW_COLUMN_H_

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ninefold/types.h"
#include "pybind11/pytypes.h"
#include "tools/python/arrow/interface.h"

namespace ninefold::arrow {

// One level of a type. That of a list's items or a dictionary's values comes next.
struct Level {
  enum Kind { kNull, kInteger, kText, kViews, kFixedText, kList, kFixedList, kDictionary };

  Kind kind;
  int width;  // the bytes of an integer, an offset or an index; or the fixed size
  std::string format;
};

class Item {
 public:
  Item(const Level* level, const Array* array, std::int64_t index);

  bool IsNull() const { return array_ == nullptr; }

  // Nothing unless it is a string.
  std::optional<std::string_view> Text() const;

  // Whether it is 81 integers from 0 to 9, or nine lists of nine.
  bool ReadCells(Grid& grid) const { return ReadCells(grid.size(), grid.data()); }

 private:
  bool ReadCells(std::int64_t count, std::uint8_t* cells) const;

  const Level* level_;
  const Array* array_;
  std::int64_t at_;  // within the array's buffers
};

class Column {
 public:
  // Takes an object with __arrow_c_array__ or __arrow_c_stream__. Raises TypeError if its type
  // cannot hold grids. Only this and the destructor need the GIL.
  explicit Column(const pybind11::object& source);

  std::size_t size() const { return ends_.empty() ? 0 : ends_.back(); }

  // Its type, less any dictionary.
  std::vector<Level> ValueType() const;

  // Calls `visit(row, item)` for those rows, until it returns false. Returns whether it never did.
  template <class Visit>
  bool ForEach(std::size_t first, std::size_t count, Visit visit) const {
    std::size_t chunk = std::upper_bound(ends_.begin(), ends_.end(), first) - ends_.begin();
    for (std::size_t row = first; row < first + count; ++row) {
      while (row == ends_[chunk]) ++chunk;
      const Array& array = *chunks_[chunk];
      const Item item(levels_.data(), &array, array.length - (ends_[chunk] - row));
      if (!visit(row, item)) return false;
    }
    return true;
  }

 private:
  using Chunk = std::unique_ptr<Array, Releaser>;

  void Describe(const Schema& schema);
  void Add(Chunk chunk);

  std::vector<Level> levels_;
  std::vector<Chunk> chunks_;
  std::vector<std::size_t> ends_;
};

}  // namespace ninefold::arrow

#endif  // NINEFOLD_TOOLS_PYTHON_ARROW_COLUMN_H_
