// The first rows of a text file, split into fields, and what each column holds.
#ifndef NINEFOLD_ENGINE_IO_DETECT_SAMPLE_H_
#define NINEFOLD_ENGINE_IO_DETECT_SAMPLE_H_

#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/io/text/fields.h"

namespace ninefold {

struct SampleRow {
  std::string_view text;
  std::uint64_t line;
  Fields fields;
};

struct ColumnTally {
  Column column;
  int puzzles = 0;   // grids with blanks
  int complete = 0;  // grids without
  int broken = 0;    // nearly grids
  char blank = '\0';
  bool ambiguous = false;  // one-cell fields that could as well start elsewhere
};

struct Sample {
  Sample(std::string_view text, std::uint64_t first_line);

  ColumnTally Tally(Column column) const;

  // Whether 81 fields from `first` on mostly hold one cell each.
  bool IsSpread(int first) const;

  char separator = '\0';
  std::vector<SampleRow> preamble;   // titles and headers: the rows before the first with a grid
  std::vector<SampleRow> rows;       // those with a grid, or nearly one
  std::vector<ColumnTally> columns;  // those with a grid, or nearly one, from left to right
  std::size_t width = 0;             // without empty fields at the end

 private:
  void SplitRows(std::string_view text, std::uint64_t line);
  void FindColumns();
  void AddSpreadColumns(int first, int count);
  bool HoldsCells(int field) const;
};

// Whether a trimmed line is 81 of a blank that people also draw rules with.
bool IsRuleOfBlanks(std::string_view line);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_DETECT_SAMPLE_H_
