#include "engine/io/write/printer.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/core/pencil.h"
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
bool RowsGoTogether(const Layout& a, const Layout& b) {
  if ((a.kind == Layout::kJsonLines) != (b.kind == Layout::kJsonLines)) return false;
  if ((a.HasRows() && a.paired) != (b.HasRows() && b.paired)) return false;
  if (a.kind == Layout::kJsonLines) return true;
  const auto column = [](const Layout& layout) {
    return layout.IsJson() ? Column() : layout.puzzle;
  };
  if (a.header.empty() != b.header.empty() || column(a) != column(b)) return false;
  if (!a.header.empty()) return a.separator == b.separator && a.names == b.names;
  return a.separator == b.separator || column(a) == Column();
}

Value PuzzleOf(const RecordView& view) {
  return view.marks != nullptr ? Value(view.marks) : Value(&view.puzzle);
}

}  // namespace

Value PuzzleOf(const Chunk& chunk, std::size_t i) {
  return chunk.record(i).pencil ? Value(&chunk.candidates()[i]) : Value(&chunk.puzzles()[i]);
}

Printer::Printer(Style style) : style_(std::move(style)) {
  if (HasFields(style_.format)) fields_ = std::make_unique<FieldWriter>(style_);
}

Printer::Printer(Printer&& other) noexcept = default;
Printer::~Printer() = default;

void Printer::Start(const Chunk& chunk) {
  chunk_ = &chunk;
  text_.Clear();
  drain_ = nullptr;
  if (chunk.shared_layout() == layout_) return;
  layout_ = chunk.shared_layout();
  rewriter_.reset();
  if (fields_) fields_->SetLayout(*layout_);
}

void Printer::Result(std::size_t i, Values line, Values own) {
  if (!fields_) return PrintValues(line);
  const RecordView view = RecordView::Of(*chunk_, i);
  PrintFields(view, view, nullptr, own);
}

void Printer::Row(std::size_t i, Values own) {
  const Record& record = chunk_->record(i);
  if (record.malformed) return;
  if (style_.format == Format::kLine && layout_->HasRows() && !record.row.empty() &&
      !style_.blank) {
    text_.Append(record.row);
    text_.Push('\n');
  } else {
    PrintRecord(RecordView::Of(*chunk_, i), nullptr, own);
  }
}

void Printer::MalformedRow(std::size_t i, Values own) {
  const std::string_view row = chunk_->record(i).row;
  Result(i, {layout_->HasRows() && !row.empty() ? row : "malformed"}, own);
}

void Printer::Rewritten(std::size_t i, const Transform& change, Values own) {
  if (!chunk_->record(i).malformed) PrintRecord(RecordView::Of(*chunk_, i), &change, own);
}

bool Printer::Drain() {
  if (!drain_ || !status_.ok()) return false;
  status_ = drain_(text_.view());
  text_.Clear();
  return status_.ok();
}

void Printer::PrintRecord(const RecordView& view, const Transform* change, Values own) {
  if (style_.format == Format::kLine && layout_->HasRows() && !view.row.empty()) {
    if (!rewriter_) rewriter_ = std::make_unique<RowRewriter>(*layout_, style_.blank);
    rewriter_->Rewrite(view, change, text_);
    return text_.Push('\n');
  }
  const auto changed = [change](const Grid& grid) {
    return change != nullptr ? (*change)(grid) : grid;
  };
  const Grid puzzle = changed(view.puzzle);
  const Grid label = view.label != nullptr ? changed(*view.label) : Grid{};
  Candidates marks;
  if (view.marks != nullptr)
    marks = change != nullptr ? Transformed(*view.marks, *change) : *view.marks;
  const RecordView now = {view.layout,
                          {},
                          false,
                          puzzle,
                          view.marks != nullptr ? &marks : nullptr,
                          view.label != nullptr ? &label : nullptr};
  if (fields_) return PrintFields(view, now, change, own);
  if (style_.format != Format::kLine || layout_->kind != Layout::kJsonLines) {
    return PrintValues({PuzzleOf(now)});
  }
  FieldWriter writer({.format = Format::kJsonl, .blank = style_.blank});
  writer.SetLayout(*layout_);
  writer.Write(now, {}, text_);
}

void Printer::PrintFields(const RecordView& view, const RecordView& changed,
                          const Transform* change, Values own) {
  RecordView now = changed;
  now.row = view.row;
  if ((change != nullptr || style_.blank) && !view.malformed && !view.row.empty()) {
    if (!rewriter_) rewriter_ = std::make_unique<RowRewriter>(*layout_, style_.blank);
    rewritten_.Clear();
    rewriter_->Rewrite(view, change, rewritten_);
    now.row = rewritten_.view();
  }
  fields_->Write(now, own, text_);
}

void Printer::PrintValues(Values values) {
  if (style_.format == Format::kLine) return PrintLine(values);
  style_.format == Format::kGrid ? PrintDrawn(values) : PrintBytes(values);
}

void Printer::PrintBytes(Values values) {
  Grid grid = {};
  for (const Value& value : values) {
    if (std::holds_alternative<const Candidates*>(value)) {
      status_ = InFile(layout_->file, absl::InvalidArgumentError(
                                          "--format npy holds givens, and these are pencil marks"));
    }
    if (!std::holds_alternative<const Grid*>(value)) continue;
    grid = *std::get<const Grid*>(value);
    break;
  }
  std::memcpy(text_.Extend(kCells), grid.data(), kCells);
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
  const std::shared_ptr<const Layout>& layout = chunk.shared_layout();
  if (layout == first_) return "";
  if (first_) {
    const bool alike =
        csv ? CarriedNames(*first_) == CarriedNames(*layout) : RowsGoTogether(*first_, *layout);
    if (alike) return "";
    return absl::InvalidArgumentError(
        absl::StrCat(first_->file, " and ", layout->file,
                     " have different headers or columns, so they cannot go into one ",
                     csv ? "CSV" : "table", "; --format jsonl takes both"));
  }
  first_ = layout;
  if (!csv) return layout->header.empty() ? "" : layout->header + '\n';
  FieldWriter writer(style_);
  writer.SetLayout(*layout);
  return writer.CsvHeader();
}

std::string NpyHeader(std::uint64_t grids) {
  // The magic number, version 1.0, and the length of the rest.
  std::string header("\x93NUMPY\1\0\x76\0", 10);
  absl::StrAppend(&header, "{'descr': '|u1', 'fortran_order': False, 'shape': (", grids,
                  ", 81), }");
  header.resize(kNpyHeaderSize - 1, ' ');
  return header + '\n';
}

}  // namespace ninefold
