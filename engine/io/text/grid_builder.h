// Puts the rows of a nine-line grid together, and checks that they agree with each other.
#ifndef NINEFOLD_ENGINE_IO_TEXT_GRID_BUILDER_H_
#define NINEFOLD_ENGINE_IO_TEXT_GRID_BUILDER_H_

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/io/text/grid_line.h"

namespace ninefold {

class GridBuilder {
 public:
  void Clear();
  void Add(const GridLine& row, std::uint64_t line);

  // The first fault is the one that is reported.
  void Fail(int row, const std::string& fault);

  // Keeps the first rows only.
  void Truncate(int rows);

  // What the rows so far make. `text` is theirs.
  Find Build(std::string_view text);

 private:
  struct Row {
    std::array<Cell, 10> cells;
    std::array<DigitSet, 9> marks;
    int count;
    BlankSet blanks;
    bool spare_cells;
    bool pencil;
    std::size_t fields;
    std::uint64_t line;
  };

  bool HasOwnBlanks(int row) const;
  bool IsNumbered() const;
  Find BuildPencilMarks(std::string_view text);

  std::array<Row, 9> all_;
  int rows_ = 0;
  std::string fault_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_TEXT_GRID_BUILDER_H_
