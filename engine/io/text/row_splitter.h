// Splits the rows of a table into parts, and finds the grids in them.
#ifndef NINEFOLD_ENGINE_IO_TEXT_ROW_SPLITTER_H_
#define NINEFOLD_ENGINE_IO_TEXT_ROW_SPLITTER_H_

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "engine/io/input.h"
#include "engine/io/roles/roles.h"
#include "engine/io/text/fields.h"

namespace ninefold {

// The separator beside the grid of a line, or '\0'.
char SeparatorOf(std::string_view line, const Notation& notation);

class RowSplitter {
 public:
  // Unless `follows_columns`, the layout's puzzle column is not yet known. The texts of a chunk's
  // fields are kept in `chunk`.
  RowSplitter(const Layout& layout, const Input& input, bool follows_columns, Chunk& chunk);

  // The parts last until the next call. There is one for each column that the layout expects.
  absl::Span<Part> Split(std::string_view row);

  // For a row whose fields the layout knows nothing of.
  absl::Span<Part> SplitAt(char separator, std::string_view row);

  // Of the last row: its fields, whether it had too many, and the first field of a part.
  const TextFields& fields() const { return fields_; }
  bool overflowed() const { return overflowed_; }
  Column ColumnOf(const Part& part) const;

  void set_keeps_places(bool keeps) { keeps_places_ = keeps; }

 private:
  Part Expected(Column column) const;
  void Fill(Part& part, Column column, bool trims);

  const Layout& layout_;
  const Input& input_;
  bool follows_columns_;
  Chunk& chunk_;
  bool keeps_places_ = false;
  bool overflowed_ = false;
  std::vector<Part> expected_;
  std::vector<Column> columns_;  // of those
  TextFields fields_;
  std::vector<Part> parts_;
  std::deque<GridFinder> finders_;  // one for each part with a grid, whose finds it holds
  std::size_t finders_used_ = 0;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_TEXT_ROW_SPLITTER_H_
