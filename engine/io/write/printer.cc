#include "engine/io/write/printer.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/core/cell_text.h"
#include "engine/core/pencil.h"
#include "engine/core/text.h"
#include "engine/io/write/field_writer.h"

namespace ninefold {
namespace {

bool HasFields(Format format) { return format == Format::kCsv || format == Format::kJsonl; }

void AppendDrawing(GridView grid, char blank, const Notation& notation, Text& out) {
  const Geometry geometry = grid.geometry();
  const std::string cells = ToString(grid, blank, notation.symbols());
  std::string rule(2 * geometry.side() + 2 * geometry.box_rows - 3, '-');
  for (int box = 1; box < geometry.box_rows; ++box) {
    rule[box * (2 * geometry.box_columns + 2) - 2] = '+';
  }
  for (int cell = 0; cell < grid.size(); ++cell) {
    if (cell > 0 && cell % (geometry.box_rows * geometry.side()) == 0) out.Append(rule + '\n');
    out.Push(cells[cell]);
    out.Append((cell + 1) % geometry.side() == 0        ? "\n"
               : (cell + 1) % geometry.box_columns == 0 ? " | "
                                                        : " ");
  }
}

// Whether rows from both would read back as one table.
bool RowsGoTogether(const Layout& a, const Layout& b, const Style& style) {
  if (a.notation().symbols() != b.notation().symbols()) return false;
  if (FiltersAsJson(a, style) != FiltersAsJson(b, style)) return false;
  if ((a.HasRows() && a.paired) != (b.HasRows() && b.paired)) return false;
  if (FiltersAsJson(a, style)) return true;
  if (a.header.empty() != b.header.empty() || a.puzzle != b.puzzle) return false;
  if (!a.header.empty()) return a.separator == b.separator && a.names == b.names;
  return a.separator == b.separator || a.puzzle == Column();
}

}  // namespace

void AskFor(const Style& style, Input& input) {
  input.wants_rows |= style.keeps_rows;
  input.wants_fields |= HasFields(style.format);
  input.wants_places |= style.blank && (style.keeps_rows || HasFields(style.format));
  input.wants_every_name |= style.format == Format::kCsv;
}

bool FiltersAsJson(const Layout& layout, const Style& style) {
  if (layout.kind != Layout::kJson && layout.kind != Layout::kXml) return layout.IsJson();
  return style.json_list || layout.objects || layout.names.size() > 1;
}

Value PuzzleOf(const Chunk& chunk, std::size_t i) {
  return chunk.record(i).pencil ? Value(&chunk.candidates()[i]) : Value(chunk.puzzle(i));
}

Printer::Printer(Style style) : style_(std::move(style)), splicer_(std::make_unique<Splicer>()) {}

Printer::Printer(Printer&& other) noexcept = default;
Printer::~Printer() = default;

void Printer::Start(const Chunk& chunk) {
  chunk_ = &chunk;
  text_.Clear();
  drain_ = nullptr;
  if (chunk.shared_layout() == layout_) return;
  layout_ = chunk.shared_layout();
  fields_ = std::make_unique<FieldWriter>(
      HasFields(style_.format) ? style_ : Style{Format::kJsonl, style_.blank}, *layout_);
}

void Printer::Result(std::size_t i, Values line, Values own) {
  record_ = i;
  HasFields(style_.format) ? PrintRecord(i, nullptr, own) : PrintValues(line);
}

void Printer::Row(std::size_t i, Values own) {
  const Record& record = chunk_->record(i);
  if (record.malformed) return;
  if (style_.format == Format::kLine && layout_->HasRows() && !record.row.empty() &&
      !style_.blank) {
    text_.Append(record.row);
    text_.Push('\n');
  } else {
    PrintRecord(i, nullptr, own);
  }
}

void Printer::MalformedRow(std::size_t i, Values own) {
  const std::string_view row = chunk_->record(i).row;
  Result(i, {layout_->HasRows() && !row.empty() ? row : "malformed"}, own);
}

void Printer::Rewritten(std::size_t i, const Transform& change, Values own) {
  if (!chunk_->record(i).malformed) PrintRecord(i, &change, own);
}

bool Printer::Drain() {
  if (!drain_ || !status_.ok()) return false;
  status_ = drain_(text_.view());
  text_.Clear();
  return status_.ok();
}

void Printer::PrintRecord(std::size_t i, const Transform* change, Values own) {
  record_ = i;
  Splicer& splicer = *splicer_;
  splicer.Start(*chunk_, i, change, style_.blank);
  const std::string_view row = chunk_->record(i).row;
  const bool line = style_.format == Format::kLine;
  const bool json = line && FiltersAsJson(*layout_, style_);
  if (HasFields(style_.format) || (json && row.empty())) {
    return status_.Update(fields_->Write(*chunk_, i, splicer, json ? Values() : own, text_));
  }
  if (line && layout_->HasRows() && !row.empty()) {
    splicer.AppendRaw(row, text_);
  } else if (json) {
    json_.Clear();
    splicer.AppendRaw(row, json_);
    AppendOnOneLine(json_.view(), text_);
  } else {
    const AnyGrid givens = splicer.puzzle();
    const Value puzzle = splicer.marks() ? Value(splicer.marks()) : Value(givens);
    if (chunk_->label(i) == nullptr || style_.format == Format::kNpy ||
        (!line && !layout_->paired)) {
      return PrintValues({puzzle});
    }
    const AnyGrid label = splicer.label();
    if (!line) {
      PrintValues({puzzle});
      return PrintValues({label});
    }
    Append(puzzle);
    text_.Push(',');
    Append(label);
  }
  text_.Push('\n');
}

void Printer::PrintValues(Values values) {
  if (style_.format == Format::kLine) return PrintLine(values);
  style_.format == Format::kGrid ? PrintDrawn(values) : PrintBytes(values);
}

void Printer::Append(const Value& value) {
  AppendValue(value, style_.blank.value_or('.'), layout_->notation(), text_);
}

void Printer::PrintBytes(Values values) {
  const bool malformed = chunk_->record(record_).malformed;
  const int cells =
      malformed ? layout_->notation().geometry.cells() : chunk_->puzzle(record_).size();
  char* const bytes = text_.Extend(cells);
  std::memset(bytes, 0, cells);
  for (const Value& value : values) {
    if (std::holds_alternative<const Candidates*>(value)) {
      status_ = InFile(layout_->file, absl::InvalidArgumentError(
                                          "--format npy holds givens, and these are pencil marks"));
    }
    if (!std::holds_alternative<GridView>(value)) continue;
    std::memcpy(bytes, std::get<GridView>(value).data(), cells);
    break;
  }
}

void Printer::PrintLine(Values values) {
  const std::size_t start = text_.size();
  for (const Value& value : values) {
    if (value.index() == 0) continue;
    if (text_.size() > start) text_.Push(' ');
    Append(value);
  }
  text_.Push('\n');
}

void Printer::PrintDrawn(Values values) {
  const auto* const grid = std::find_if(values.begin(), values.end(), [](const Value& value) {
    return std::holds_alternative<GridView>(value);
  });
  if (grid == values.end()) {
    PrintLine(values);
  } else {
    const std::size_t start = text_.size();
    for (const Value& value : values) {
      if (value.index() == 0 || &value == grid) continue;
      text_.Append(text_.size() == start ? "# " : " ");
      Append(value);
    }
    if (text_.size() > start) text_.Push('\n');
    AppendDrawing(std::get<GridView>(*grid), style_.blank.value_or('.'), layout_->notation(),
                  text_);
  }
  text_.Push('\n');
}

absl::StatusOr<std::string> Heading::Before(const Chunk& chunk) {
  const Notation& notation = chunk.layout().notation();
  if (const int digit = notation.DigitOf(style_.blank.value_or('.'));
      digit != 0 && digit <= notation.geometry.side()) {
    return InFile(chunk.layout().file,
                  absl::InvalidArgumentError("--blank is one of the file's symbols"));
  }
  for (std::size_t i = 0; style_.format == Format::kNpy && i < chunk.size(); ++i) {
    const Geometry own = chunk.record(i).malformed ? notation.geometry : chunk.puzzle(i).geometry();
    if (std::exchange(geometry_, own).value_or(own) == own) continue;
    return AtLine(
        chunk.layout().file, chunk.record(i).line,
        absl::InvalidArgumentError("an array holds grids of one size, and this is another"));
  }
  const bool csv = style_.format == Format::kCsv;
  if (!csv && !(style_.format == Format::kLine && style_.keeps_rows)) return "";
  const std::shared_ptr<const Layout>& layout = chunk.shared_layout();
  if (layout == first_) return "";
  if (first_) {
    const bool alike =
        csv ? first_->names == layout->names : RowsGoTogether(*first_, *layout, style_);
    if (alike) return "";
    return absl::InvalidArgumentError(
        absl::StrCat(first_->file, " and ", layout->file,
                     " have different headers or columns, so they cannot go into one ",
                     csv ? "CSV" : "table", "; --format jsonl takes both"));
  }
  first_ = layout;
  if (!csv) return layout->header.empty() ? "" : layout->header + '\n';
  return FieldWriter(style_, *layout).CsvHeader();
}

std::string NpyHeader(std::uint64_t grids, int cells) {
  // The magic number, version 1.0, and the length of the rest.
  std::string header("\x93NUMPY\1\0\x76\0", 10);
  absl::StrAppend(&header, "{'descr': '|u1', 'fortran_order': False, 'shape': (", grids, ", ",
                  cells, "), }");
  header.resize(kNpyHeaderSize - 1, ' ');
  return header + '\n';
}

}  // namespace ninefold
