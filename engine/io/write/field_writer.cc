#include "engine/io/write/field_writer.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/core/cell_text.h"
#include "engine/core/pencil.h"
#include "engine/core/text.h"
#include "engine/io/columns.h"
#include "engine/io/text/resemblance.h"

namespace ninefold {
namespace {

bool Contains(const std::vector<std::string>& names, std::string_view name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

bool RunsAsFormula(std::string_view text) {
  const std::string_view trimmed = Trim(text);
  const bool starts = !trimmed.empty() && (OneOf(trimmed[0], "=+-@") || OneOf(text[0], "\t\r"));
  return starts && !IsNumber(trimmed);
}

// Quotes also keep a field's outer spaces, and keep a row from reading back as a comment.
void AppendCsvText(std::string_view text, const Notation& notation, Text& out) {
  const auto is_cell = [&](char c) {
    return IsBlank(c) ||
           (notation.DigitOf(c) != 0 && notation.DigitOf(c) <= notation.geometry.side());
  };
  if (notation.OfCells(text.size()) && std::ranges::all_of(text, is_cell)) return out.Append(text);
  const auto special = [](char c) { return c == ',' || c == '"' || c == '\n' || c == '\r'; };
  const bool quoted = std::any_of(text.begin(), text.end(), special) ||
                      Trim(text).size() != text.size() || text.starts_with('#') ||
                      text.starts_with("//");
  std::string defused;
  if (RunsAsFormula(text)) text = defused = "'" + std::string(text);
  quoted ? AppendCsvString(text, out) : out.Append(text);
}

template <class Number>
void AppendNumber(Number number, Text& out) {
  constexpr std::size_t kLongest = 32;
  char* const room = out.Room(kLongest);
  out.Resize(std::to_chars(room, room + kLongest, number).ptr - out.data());
}

void AppendJsonValue(const Value& value, char blank, const Notation& notation, Text& out) {
  const auto* const number = std::get_if<double>(&value);
  if (value.index() == 0 || (number != nullptr && !std::isfinite(*number))) {
    out.Append("null");
  } else if (const auto* text = std::get_if<std::string_view>(&value)) {
    AppendJsonString(*text, out);
  } else {
    const bool quoted =
        std::holds_alternative<GridView>(value) || std::holds_alternative<const Candidates*>(value);
    if (quoted) out.Push('"');
    AppendValue(value, blank, notation, out);
    if (quoted) out.Push('"');
  }
}

}  // namespace

void AppendValue(const Value& value, char blank, const Notation& notation, Text& out) {
  if (const auto* grid = std::get_if<GridView>(&value)) {
    AppendCells(*grid, blank, notation, out);
  } else if (const auto* text = std::get_if<std::string_view>(&value)) {
    out.Append(*text);
  } else if (const auto* whole = std::get_if<std::uint64_t>(&value)) {
    AppendNumber(*whole, out);
  } else if (const auto* number = std::get_if<double>(&value)) {
    AppendNumber(*number, out);
  } else if (const auto* marks = std::get_if<const Candidates*>(&value)) {
    out.Append(ToString(**marks, blank == '0' ? '0' : '.'));
  } else if (const auto* json = std::get_if<RawJson>(&value)) {
    out.Append(json->text);
  }
}

void AppendOnOneLine(std::string_view json, Text& out) {
  while (!json.empty()) out.Append(Trim(TakeLine(json)));
}

FieldWriter::FieldWriter(Style style, const Layout& layout)
    : style_(std::move(style)), layout_(layout) {
  std::set<std::string> keys;
  for (const std::string& input_name : layout.names) {
    std::string name = OutputName(input_name);

    // A header may leave a name out or repeat one, but an object's keys must differ.
    if (style_.format == Format::kJsonl) {
      if (name.empty()) name = absl::StrCat("field", names_.size() + 1);
      while (!keys.insert(name).second) absl::StrAppend(&name, "_", names_.size() + 1);
    }
    names_.push_back(name);
  }
}

std::string FieldWriter::OutputName(std::string name) const {
  if (!Contains(style_.fields, name)) return name;
  do {
    name.insert(0, "input_");
  } while (Contains(layout_.names, name));
  return name;
}

absl::Status FieldWriter::Write(const Chunk& chunk, std::size_t i, Splicer& splicer, Values own,
                                Text& out) {
  if (style_.format == Format::kCsv) return WriteCsv(chunk, i, splicer, own, out);
  WriteJson(chunk, i, splicer, own, out);
  return absl::OkStatus();
}

std::string FieldWriter::CsvHeader() const {
  Text header;
  for (const auto* names : {&names_, &style_.fields}) {
    for (const std::string& name : *names) {
      AppendCsvText(name, layout_.notation(), header);
      header.Push(',');
    }
  }
  return std::string(header.view().substr(0, header.size() - 1)) + '\n';
}

// A field at a position that the header lacks goes after the command's own, which so keep theirs.
absl::Status FieldWriter::WriteCsv(const Chunk& chunk, std::size_t i, Splicer& splicer, Values own,
                                   Text& out) {
  const std::size_t width = names_.size();
  columns_.assign(width, nullptr);
  made_up_.clear();
  const Field* unplaced = nullptr;
  ForEachColumn(chunk, i, [&](const Field& given) {
    const bool lasts = &given >= chunk.fields(i).begin() && &given < chunk.fields(i).end();
    const Field* field = lasts ? &given : &made_up_.emplace_back(given);
    std::size_t column = ColumnOf(given, layout_);
    if (column == width && given.place >= 0) column += given.place - layout_.places;
    if (column < width && (given.puzzle || !columns_[column])) std::swap(field, columns_[column]);
    if (field == nullptr || (field->text.empty() && field->kind != Field::kJoined)) return;
    if (column == width && given.place < 0 && !chunk.record(i).malformed) unplaced = field;
    columns_.resize(std::max(columns_.size() + (given.place < 0 ? 1 : 0), column + 1));
    columns_[given.place < 0 ? columns_.size() - 1 : column] = field;
  });
  if (unplaced != nullptr) {
    return AtLine(layout_.file, chunk.record(i).line,
                  absl::InvalidArgumentError(absl::StrCat("the field ", Excerpt(unplaced->name),
                                                          " comes after the CSV's header was ",
                                                          "written; --format jsonl takes it")));
  }

  const std::size_t start = out.size();
  const char blank = style_.blank.value_or('.');
  for (std::size_t column = 0; column < columns_.size(); ++column) {
    if (const Field* const field = columns_[column]) {
      const std::string_view text = splicer.TextOf(*field);
      const bool cells = field->kind == Field::kJoined ||
                         (field->kind == Field::kCell && text.size() == 1 && IsCell(text[0]));
      cells ? out.Append(text) : AppendCsvText(text, layout_.notation(), out);
    }
    out.Push(',');
    for (const Value& value : column + 1 == width ? own : Values()) {
      const auto* const json = std::get_if<RawJson>(&value);
      const auto* const text =
          json != nullptr ? &json->text : std::get_if<std::string_view>(&value);
      text != nullptr ? AppendCsvText(*text, layout_.notation(), out)
                      : AppendValue(value, blank, layout_.notation(), out);
      out.Push(',');
    }
  }
  out.Resize(out.size() - 1);
  if (out.size() == start) out.Append("malformed");  // or the row would be an empty line
  out.Push('\n');
  return absl::OkStatus();
}

void FieldWriter::WriteJson(const Chunk& chunk, std::size_t record, Splicer& splicer, Values own,
                            Text& out) {
  char before = '{';
  const auto key = [&](std::string_view name) {
    out.Push(std::exchange(before, ','));
    AppendJsonString(name, out);
    out.Push(':');
  };
  ForEachColumn(chunk, record, [&](const Field& field) {
    if (field.place < 0) {
      Contains(style_.fields, field.name) ? key(OutputName(std::string(field.name)))
                                          : key(field.name);
    } else {
      field.place < layout_.places ? key(names_[field.place])
                                   : key(absl::StrCat("field", field.place + 1));
    }
    if (!layout_.IsJson() || field.raw.empty() ||
        (field.kind == Field::kText && field.raw == field.text)) {
      return AppendJsonString(splicer.TextOf(field), out);
    }
    json_.Clear();
    splicer.AppendRaw(field.raw, json_);
    AppendOnOneLine(json_.view(), out);
  });
  for (std::size_t i = 0; i < own.size(); ++i) {
    key(style_.fields[i]);
    AppendJsonValue(own.begin()[i], style_.blank.value_or('.'), layout_.notation(), out);
  }
  out.Append(before == '{' ? "{}\n" : "}\n");
}

}  // namespace ninefold
