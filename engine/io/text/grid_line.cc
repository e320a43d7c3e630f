#include "engine/io/text/grid_line.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "engine/io/text/cells.h"
#include "engine/io/text/fields.h"
#include "engine/io/text/text.h"

namespace ninefold {
namespace {

// What is left of a line without its separators and drawing.
struct Squeezed {
  std::string cells;
  std::string strays;

  explicit Squeezed(std::string_view line) {
    for (std::size_t i = 0; i < line.size(); ++i) {
      const std::string_view rest = line.substr(i);
      if (IsCell(line[i])) {
        cells += line[i];
      } else if (line[i] == ' ' || line[i] == ',') {
        continue;
      } else if (rest.starts_with("\xE2\x94") || rest.starts_with("\xE2\x95")) {  // box drawing
        i += 2;
      } else if (rest.starts_with("\xC2\xA0")) {  // no-break space
        i += 1;
      } else if (!IsSpace(line[i]) && !OneOf(line[i], ",;|+!:\"'[](){}")) {
        strays += line[i];
      }
    }
  }
};

GridLine FromCells(std::string_view cells) {
  GridLine row;
  for (int i = 0; i < 9; ++i) {
    row.cells[i] = CellValue(cells[i]);
    if (row.cells[i] == 0) row.blank = cells[i];
  }
  row.doubtful = OneOf(row.blank, "-_*,") && CountOf(row.blank, cells.substr(0, 9)) == 9;
  return row;
}

// Such as 2024-01-31 or 31.01.2024.
bool IsDate(std::string_view text) {
  if (text.size() != 10 || std::count_if(text.begin(), text.end(), IsDigit) != 8) return false;
  const auto marks = [text](int a, int b) { return text[a] == text[b] && OneOf(text[a], "-./"); };
  return marks(4, 7) || marks(2, 5);
}

// A line with a field for each cell, in which an empty field is a blank.
std::optional<GridLine> FromFields(std::string_view line) {
  if (const std::string_view trimmed = Trim(line); trimmed.size() > 1 && trimmed.front() == '|') {
    line = trimmed.substr(1, trimmed.rfind('|') - 1);
  }
  const std::size_t at = line.find_first_of(",;\t|");
  const Fields fields = SplitRow(line, at == kNowhere ? ' ' : line[at]);
  std::string cells;
  for (const Field& field : fields) {
    cells += Trim(field.text).empty() ? kEmptyField : CellOf(Trim(field.text));
    if (cells.back() == '\0') return std::nullopt;
  }
  if (fields.size() >= 9 && FilledWidth(fields) <= 9) {
    GridLine row = FromCells(cells);
    row.fields = fields.size();
    return row;
  }
  if (IsRule(Trim(line)) || fields.size() < 7 || fields.size() > 11) return std::nullopt;
  return GridLine{.fault = absl::StrCat("has ", fields.size(), " cells, not 9")};
}

}  // namespace

std::optional<GridLine> ReadGridLine(std::string_view line, bool within) {
  constexpr std::size_t kLongest = 400;
  if (const std::string_view plain = Trim(line);
      plain.size() == 9 && std::all_of(plain.begin(), plain.end(), IsCell))
    return FromCells(plain);
  line = line.substr(0, std::min(line.find('#'), line.find("//")));
  if (line.size() > kLongest || IsDate(Trim(line))) return std::nullopt;
  const auto [cells, strays] = Squeezed(line);
  const bool dashes =
      std::all_of(cells.begin(), cells.end(), [](char c) { return OneOf(c, "-_*"); });

  // Three floats, "5.0,3.0,,,7.0,,,,", are also nine cells.
  const bool floats = cells.size() == 9 && line.find(".0") != kNowhere;
  if (auto row = floats ? FromFields(line) : std::nullopt; row && row->fault.empty()) return row;
  if (strays.empty() && cells.size() == 9) {
    if (dashes && line.find('+') != kNowhere) return std::nullopt;
    return FromCells(cells);
  }
  if (std::optional<GridLine> row = FromFields(line)) return row;
  if (dashes || (cells.find("--") != kNowhere && IsRule(Trim(line)))) return std::nullopt;

  const std::size_t length = cells.size() + strays.size();
  const bool close = cells.size() >= 7 && strays.size() <= 3 && length >= 8 && length <= 11;
  if (!close && !(within && strays.empty() && length <= 18)) return std::nullopt;
  if (strays.empty()) return GridLine{.fault = absl::StrCat("has ", length, " cells, not 9")};
  return GridLine{.fault = absl::StrCat("has ", Excerpt(strays), ", neither a digit nor a blank")};
}

}  // namespace ninefold
