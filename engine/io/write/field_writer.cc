#include "engine/io/write/field_writer.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/core/pencil.h"
#include "engine/io/text/cells.h"
#include "engine/io/text/resemblance.h"
#include "engine/io/text/text.h"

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
void AppendCsvText(std::string_view text, Text& out) {
  if (text.size() == kCells && std::all_of(text.begin(), text.end(), IsCell))
    return out.Append(text);
  const auto special = [](char c) { return c == ',' || c == '"' || c == '\n' || c == '\r'; };
  const bool quoted = std::any_of(text.begin(), text.end(), special) ||
                      Trim(text).size() != text.size() || text.starts_with('#') ||
                      text.starts_with("//");
  if (quoted) out.Push('"');
  if (RunsAsFormula(text)) out.Push('\'');
  for (std::size_t quote; quoted && (quote = text.find('"')) != kNowhere;) {
    out.Append(text.substr(0, quote));
    out.Append("\"\"");
    text.remove_prefix(quote + 1);
  }
  out.Append(text);
  if (quoted) out.Push('"');
}

void AppendCsvField(const CarriedField& field, Text& out) {
  field.kind == CarriedField::kGrid ? out.Append(field.text) : AppendCsvText(field.text, out);
}

// A line break in JSON is never part of a string, so it can go, with the indentation after it.
void AppendOnOneLine(std::string_view json, Text& out) {
  while (!json.empty()) out.Append(Trim(TakeLine(json)));
}

template <class Number>
void AppendNumber(Number number, Text& out) {
  constexpr std::size_t kLongest = 32;
  char* const room = out.Room(kLongest);
  out.Resize(std::to_chars(room, room + kLongest, number).ptr - out.data());
}

void AppendJsonValue(const Value& value, char blank, Text& out) {
  const auto* const number = std::get_if<double>(&value);
  if (value.index() == 0 || (number != nullptr && !std::isfinite(*number))) {
    out.Append("null");
  } else if (const auto* text = std::get_if<std::string_view>(&value)) {
    AppendJsonString(*text, out);
  } else {
    const bool quoted = std::holds_alternative<const Grid*>(value) ||
                        std::holds_alternative<const Candidates*>(value);
    if (quoted) out.Push('"');
    AppendValue(value, blank, out);
    if (quoted) out.Push('"');
  }
}

}  // namespace

void AppendValue(const Value& value, char blank, Text& out) {
  if (const auto* grid = std::get_if<const Grid*>(&value)) {
    WriteCells(**grid, blank, out.Extend(kCells));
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

void FieldWriter::SetLayout(const Layout& layout) {
  input_names_ = CarriedNames(layout);
  names_.clear();
  std::set<std::string> keys;
  for (const std::string& input_name : input_names_) {
    std::string name = OutputName(input_name, input_names_);
    // A header may leave a name out or repeat one, but an object's keys must differ.
    if (style_.format == Format::kJsonl) {
      if (name.empty()) name = absl::StrCat("field", names_.size() + 1);
      while (!keys.insert(name).second) absl::StrAppend(&name, "_", names_.size() + 1);
    }
    names_.push_back(name);
  }
}

std::string FieldWriter::OutputName(std::string name,
                                    const std::vector<std::string>& others) const {
  if (!Contains(style_.fields, name)) return name;
  do {
    name.insert(0, "input_");
  } while (Contains(others, name));
  return name;
}

void FieldWriter::Write(const RecordView& view, Values own, Text& out) {
  style_.format == Format::kCsv ? WriteCsv(view, own, out) : WriteJson(view, own, out);
}

std::string FieldWriter::CsvHeader() const {
  Text header;
  for (const auto* names : {&names_, &style_.fields}) {
    for (const std::string& name : *names) {
      AppendCsvText(name, header);
      header.Push(',');
    }
  }
  return std::string(header.view().substr(0, header.size() - 1)) + '\n';
}

// A field that the header has no place for goes after the command's own, which so keep theirs.
void FieldWriter::WriteCsv(const RecordView& view, Values own, Text& out) {
  const std::size_t start = out.size();
  const char blank = style_.blank.value_or('.');
  std::size_t place = 0;
  const auto write = [&](const CarriedField& field) {
    AppendCsvField(field, out);
    out.Push(',');
    if (++place != input_names_.size()) return;
    for (const Value& value : own) {
      const auto* const json = std::get_if<RawJson>(&value);
      const auto* const text =
          json != nullptr ? &json->text : std::get_if<std::string_view>(&value);
      text != nullptr ? AppendCsvText(*text, out) : AppendValue(value, blank, out);
      out.Push(',');
    }
  };
  view.layout.IsJson() ? ListByName(view, write) : lister_.List(view, blank, write);
  while (place < input_names_.size()) write({CarriedField::kText, ""});
  out.Resize(out.size() - 1);
  if (out.size() == start) out.Append("malformed");  // or the row would be an empty line
  out.Push('\n');
}

// In the order of the header.
void FieldWriter::ListByName(const RecordView& view, FieldLister::Take take) {
  const std::size_t width = input_names_.size();
  placed_.assign(width, std::nullopt);
  lister_.List(view, style_.blank.value_or('.'), [&](const CarriedField& field) {
    const std::size_t place =
        std::ranges::find(input_names_, CsvNameOf(field, view.layout)) - input_names_.begin();
    std::optional<CarriedField> spare = field;
    if (place < width && (field.puzzle || !placed_[place])) std::swap(spare, placed_[place]);
    if (spare && !spare->text.empty()) placed_.push_back(spare);
  });
  for (const auto& field : placed_) take(field.value_or(CarriedField{CarriedField::kText, ""}));
}

void FieldWriter::WriteJson(const RecordView& view, Values own, Text& out) {
  char before = '{';
  const auto key = [&](std::string_view name) {
    out.Push(std::exchange(before, ','));
    AppendJsonString(name, out);
    out.Push(':');
  };
  std::size_t place = 0;
  lister_.List(view, style_.blank.value_or('.'), [&](const CarriedField& field) {
    if (view.layout.IsJson()) {
      key(OutputName(std::string(field.name), input_names_));
    } else {
      place < names_.size() ? key(names_[place]) : key(absl::StrCat("field", place + 1));
    }
    ++place;
    field.raw.empty() ? AppendJsonString(field.text, out) : AppendOnOneLine(field.raw, out);
  });
  for (std::size_t i = 0; i < own.size(); ++i) {
    key(style_.fields[i]);
    AppendJsonValue(own.begin()[i], style_.blank.value_or('.'), out);
  }
  out.Append(before == '{' ? "{}\n" : "}\n");
}

}  // namespace ninefold
