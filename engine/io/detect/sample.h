// The first rows of a text file, split at one separator, and what each column holds.
#ifndef NINEFOLD_ENGINE_IO_DETECT_SAMPLE_H_
#define NINEFOLD_ENGINE_IO_DETECT_SAMPLE_H_

#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/io/parse.h"
#include "engine/io/roles/contents.h"
#include "engine/io/text/fields.h"

namespace ninefold {

struct SampleRow {
  std::string_view text;
  std::uint64_t line;
  TextFields fields;
};

class Sample {
 public:
  Sample(const TextSlice& slice, char splitter, const Frame& frame);

  // The column that starts at a field: as wide as a grid has cells if that many mostly hold one
  // cell each.
  Column ColumnAt(int first) const;

  // Whether most rows have one cell in the field, or nothing.
  bool HoldsCells(int field) const;

  // The fields of most rows, empty ones too.
  int UsualWidth() const;

  char separator;
  std::vector<SampleRow> preamble;  // titles and headers: the rows before the first with a grid
  std::vector<SampleRow> rows;      // those with a grid, or nearly one
  std::vector<Column> columns;      // those with a grid, or nearly one, from left to right
  std::vector<Column> unsure;       // those of 81 fields that could as well start elsewhere
  std::size_t width = 0;            // without empty fields at the end

 private:
  void SplitRows(const TextSlice& slice);
  void FindColumns();
  void AddSpreadColumns(int first, int count);
  Contents ContentsOf(const SampleRow& row, Column column) const;

  mutable GridFinder finder_;
  int cells_;  // of a grid
};

// Whether the fields are one cell each, give or take a few, and about as many as a grid has.
bool ResemblesSpread(const TextFields& fields, const Notation& notation);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_DETECT_SAMPLE_H_
