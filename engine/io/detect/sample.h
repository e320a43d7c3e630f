// The first rows of a text file, split at one separator, and what each column holds.
#ifndef NINEFOLD_ENGINE_IO_DETECT_SAMPLE_H_
#define NINEFOLD_ENGINE_IO_DETECT_SAMPLE_H_

#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/io/parse.h"
#include "engine/io/text/fields.h"

namespace ninefold {

struct SampleRow {
  std::string_view text;
  std::uint64_t line;
  Fields fields;
};

// Rows, by what they have in a column.
struct ColumnTally {
  Column column;
  int puzzles = 0;   // a grid with blanks
  int complete = 0;  // one without
  int broken = 0;    // nearly a grid
  int wordy = 0;     // words around the grid
  int solved = 0;    // a puzzle and a complete grid
  BlankSet blanks = 0;
  bool ambiguous = false;  // one-cell fields that could as well start elsewhere
};

class Sample {
 public:
  Sample(const Passage& passage, char splitter, bool full_stop);

  ColumnTally Tally(Column column) const;

  // The column that starts at a field: 81 wide if that many mostly hold one cell each.
  Column ColumnAt(int first) const;

  // Whether most rows have one cell in the field, or nothing.
  bool HoldsCells(int field) const;

  // Whether each row's grid in the one column goes with its grid in the other.
  bool AreRelated(Column one, Column other) const;

  // The fields of most rows, empty ones too.
  int UsualWidth() const;

  char separator;
  std::vector<SampleRow> preamble;   // titles and headers: the rows before the first with a grid
  std::vector<SampleRow> rows;       // those with a grid, or nearly one
  std::vector<ColumnTally> columns;  // those with a grid, or nearly one, from left to right
  std::size_t width = 0;             // without empty fields at the end

 private:
  void SplitRows(const Passage& passage);
  void FindColumns();
  void AddSpreadColumns(int first, int count);

  mutable GridFinder finder_;
};

// Whether the fields are one cell each, give or take a few, and about 81 of them.
bool ResemblesSpread(const Fields& fields);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_DETECT_SAMPLE_H_
