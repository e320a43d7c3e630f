#include "engine/io/write/printer.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/core/geometry.h"
#include "engine/io/text/cells.h"
#include "engine/io/text/text.h"
#include "engine/io/write/field_writer.h"
#include "engine/io/write/row_rewriter.h"

namespace ninefold {
namespace {

bool HasFields(Format format) { return format == Format::kCsv || format == Format::kJsonl; }

void AppendDrawing(const Grid& grid, char blank, Text& out) {
  for (int cell = 0; cell < kCells; ++cell) {
    if (cell == 27 || cell == 54) out.Append("------+-------+------\n");
    out.Push(grid[cell] == 0 ? blank : static_cast<char>('0' + grid[cell]));
    out.Append(ColumnOf(cell) == 8 ? "\n" : ColumnOf(cell) % 3 == 2 ? " | " : " ");
  }
}

// Whether rows from both would read back as one table.
bool RowsGoTogether(const Table& a, const Table& b) {
  if ((a.layout == Layout::kJsonLines) != (b.layout == Layout::kJsonLines)) return false;
  if (a.header.empty() != b.header.empty() || a.puzzle != b.puzzle) return false;
  if (!a.header.empty()) return a.separator == b.separator && a.names == b.names;
  return a.separator == b.separator || a.puzzle == Column();
}

}  // namespace

Printer::Printer(Style style) : style_(std::move(style)) {
  if (HasFields(style_.format)) fields_ = std::make_unique<FieldWriter>(style_);
}

Printer::Printer(Printer&& other) noexcept = default;
Printer::~Printer() = default;

void Printer::Start(const Chunk& chunk) {
  chunk_ = &chunk;
  text_.Clear();
  if (fields_) fields_->SetTable(chunk.shared_table());
}

void Printer::Result(std::size_t i, Values line, Values own) {
  if (fields_) {
    PrintFields({chunk_->table(), chunk_->record(i), chunk_->puzzles()[i], chunk_->label(i)}, false,
                own);
  } else if (style_.format == Format::kLine) {
    PrintLine(line);
  } else {
    PrintDrawn(line);
  }
}

void Printer::Row(std::size_t i, Values own) {
  const Record& record = chunk_->record(i);
  if (record.malformed) return;
  if (fields_) return Result(i, {}, own);
  const bool kept = chunk_->table().layout != Layout::kLoose && !record.row.empty();
  if (style_.format == Format::kLine && kept && !style_.blank) {
    text_.Append(record.row);
    text_.Push('\n');
  } else {
    Rewritten(i, chunk_->puzzles()[i], chunk_->label(i));
  }
}

void Printer::MalformedRow(std::size_t i, Values own) {
  const std::string_view row = chunk_->record(i).row;
  const bool kept = chunk_->table().layout != Layout::kLoose && !row.empty();
  Result(i, {kept ? row : "malformed"}, own);
}

void Printer::Rewritten(std::size_t i, const Grid& puzzle, const Grid* label, Values own) {
  const RecordView view = {chunk_->table(), chunk_->record(i), puzzle, label};
  if (view.record.malformed) return;
  if (fields_) return PrintFields(view, true, own);
  if (style_.format == Format::kGrid) return PrintDrawn({&puzzle});
  if (view.table.layout != Layout::kLoose && !view.record.row.empty()) {
    RewriteRow(view, style_.blank, text_);
    text_.Push('\n');
  } else if (view.table.layout == Layout::kJsonLines) {
    FieldWriter writer({.format = Format::kJsonl, .blank = style_.blank});
    writer.SetTable(chunk_->shared_table());
    writer.Write(view, {}, text_);
  } else {
    PrintLine({&puzzle});
  }
}

void Printer::PrintFields(const RecordView& view, bool changed, Values own) {
  if ((!changed && !style_.blank) || view.record.malformed || view.record.row.empty()) {
    return fields_->Write(view, own, text_);
  }
  rewritten_.Clear();
  const Record record = RewriteRow(view, style_.blank, rewritten_);
  fields_->Write({view.table, record, view.puzzle, view.label}, own, text_);
}

void Printer::PrintLine(Values values) {
  const std::size_t start = text_.size();
  for (const Value& value : values) {
    if (value.index() == 0) continue;
    if (text_.size() > start) text_.Push(' ');
    AppendValue(value, style_.blank.value_or('.'), text_);
  }
  text_.Push('\n');
}

void Printer::PrintDrawn(Values values) {
  const auto* const grid = std::find_if(values.begin(), values.end(), [](const Value& value) {
    return std::holds_alternative<const Grid*>(value);
  });
  if (grid == values.end()) {
    PrintLine(values);
  } else {
    const std::size_t start = text_.size();
    for (const Value& value : values) {
      if (value.index() == 0 || &value == grid) continue;
      text_.Append(text_.size() == start ? "# " : " ");
      AppendValue(value, style_.blank.value_or('.'), text_);
    }
    if (text_.size() > start) text_.Push('\n');
    AppendDrawing(*std::get<const Grid*>(*grid), style_.blank.value_or('.'), text_);
  }
  text_.Push('\n');
}

absl::StatusOr<std::string> Heading::Before(const Chunk& chunk) {
  const bool csv = style_.format == Format::kCsv;
  if (!csv && !(style_.format == Format::kLine && style_.keeps_rows)) return "";
  const std::shared_ptr<const Table>& table = chunk.shared_table();
  if (table == first_) return "";
  if (first_) {
    if (csv ? CarriedNames(*first_) == CarriedNames(*table) : RowsGoTogether(*first_, *table))
      return "";
    return absl::InvalidArgumentError(
        absl::StrCat(first_->file, " and ", table->file,
                     " have different headers or columns, so they cannot go into one ",
                     csv ? "CSV" : "table", "; --format jsonl takes both"));
  }
  first_ = table;
  if (!csv) return table->header.empty() ? "" : table->header + '\n';
  FieldWriter writer(style_);
  writer.SetTable(table);
  return writer.CsvHeader();
}

}  // namespace ninefold
