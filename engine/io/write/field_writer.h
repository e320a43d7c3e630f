// Writes records as CSV or JSON Lines: the input's fields, then the command's own.
#ifndef NINEFOLD_ENGINE_IO_WRITE_FIELD_WRITER_H_
#define NINEFOLD_ENGINE_IO_WRITE_FIELD_WRITER_H_

#include <deque>
#include <string>
#include <vector>

#include "engine/io/write/printer.h"
#include "engine/io/write/splicer.h"

namespace ninefold {

class FieldWriter {
 public:
  FieldWriter(Style style, const Layout& layout);

  // The splicer has been started on that record. Fails if a CSV has no column for one of its keys.
  absl::Status Write(const Chunk& chunk, std::size_t i, Splicer& splicer, Values own, Text& out);

  // With its line feed.
  std::string CsvHeader() const;

 private:
  absl::Status WriteCsv(const Chunk& chunk, std::size_t i, Splicer& splicer, Values own, Text& out);
  void WriteJson(const Chunk& chunk, std::size_t i, Splicer& splicer, Values own, Text& out);
  std::string OutputName(std::string name) const;

  Style style_;
  const Layout& layout_;
  std::vector<std::string> names_;  // of the layout's columns, as they are written
  std::vector<const Field*> columns_;
  std::deque<Field> made_up_;
  Text json_;
};

// As the line format shows it.
void AppendValue(const Value& value, char blank, const Notation& notation, Text& out);

// A line break in JSON is never part of a string, so it can go, with the indentation after it.
void AppendOnOneLine(std::string_view json, Text& out);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_WRITE_FIELD_WRITER_H_
