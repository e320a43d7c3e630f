// Writes records as CSV or JSON Lines: the input's fields, then the command's own.
#ifndef NINEFOLD_ENGINE_IO_WRITE_FIELD_WRITER_H_
#define NINEFOLD_ENGINE_IO_WRITE_FIELD_WRITER_H_

#include <memory>
#include <string>
#include <vector>

#include "engine/io/write/printer.h"
#include "engine/io/write/record_fields.h"

namespace ninefold {

class FieldWriter {
 public:
  explicit FieldWriter(Style style) : style_(std::move(style)) {}

  void SetLayout(const Layout& layout);
  void Write(const RecordView& view, Values own, Text& out);

  // With its line feed.
  std::string CsvHeader() const;

 private:
  void WriteCsv(const RecordView& view, Values own, Text& out);
  void ListByName(const RecordView& view, FieldLister::Take take);
  void WriteJson(const RecordView& view, Values own, Text& out);
  std::string OutputName(std::string name, const std::vector<std::string>& others) const;

  Style style_;
  std::vector<std::string> input_names_;
  std::vector<std::string> names_;  // as they are written
  FieldLister lister_;
  std::vector<std::optional<CarriedField>> placed_;
};

// As the line format shows it.
void AppendValue(const Value& value, char blank, Text& out);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_WRITE_FIELD_WRITER_H_
