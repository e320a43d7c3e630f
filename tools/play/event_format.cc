#include "tools/play/event_format.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/core/geometry.h"
#include "engine/core/grid.h"

namespace ninefold {
namespace {

constexpr const char* kEventNames[] = {"select", "reject", "place", "undo", "solved"};
constexpr const char* kUnitKinds[] = {"row", "column", "box"};

std::string CellName(int cell) {
  return absl::StrCat("r", RowOf(cell) + 1, "c", ColumnOf(cell) + 1);
}

std::string UnitName(int unit) { return absl::StrCat(kUnitKinds[unit / 9], " ", unit % 9 + 1); }

std::string JoinDigits(unsigned digits, char separator) {
  std::string text;
  for (; digits != 0; digits &= digits - 1) {
    if (!text.empty()) text += separator;
    text += static_cast<char>('0' + LowestDigit(digits));
  }
  return text;
}

std::string BoardAt(Grid board, const Position& position) {
  for (const auto [cell, digit] : position.path) board[cell] = digit;
  return ToString(board);
}

std::string DescribeSelection(const Event& event) {
  const std::string digits = JoinDigits(event.candidates, ' ');
  if (event.unit != Event::kNone) {
    return absl::StrCat("the only place for ", digits, " in ", UnitName(event.unit));
  }
  return digits.empty() ? "no candidates" : absl::StrCat("to try: ", digits);
}

std::string DescribeEvent(const Event& event) {
  if (event.cell == Event::kNone) {
    return absl::StrCat(event.digit, " has no place in ", UnitName(event.unit));
  }
  const std::string cell = CellName(event.cell);
  if (event.kind == Event::Kind::kSelect) return absl::StrCat(cell, ", ", DescribeSelection(event));
  if (event.kind != Event::Kind::kReject) return absl::StrCat(cell, " = ", event.digit);
  return absl::StrCat(cell, " = ", event.digit, ", which ", UnitName(event.unit), " has at ",
                      CellName(event.holder));
}

}  // namespace

void AppendEventText(const Grid& puzzle, const Event& event, const Position& position,
                     std::string& out) {
  absl::StrAppendFormat(
      &out, "%7d  depth %-2d  %-6s  %s\n", position.step, position.path.size(),
      kEventNames[static_cast<int>(event.kind)],
      event.kind == Event::Kind::kSolved ? BoardAt(puzzle, position) : DescribeEvent(event));
}

void AppendEventJson(const Grid& puzzle, const Event& event, const Position& position,
                     std::string& out) {
  absl::StrAppend(&out, R"({"step":)", position.step, R"(,"event":")",
                  kEventNames[static_cast<int>(event.kind)], R"(","depth":)", position.path.size());
  if (event.cell != Event::kNone) {
    absl::StrAppend(&out, R"(,"row":)", RowOf(event.cell) + 1, R"(,"column":)",
                    ColumnOf(event.cell) + 1);
  }
  if (event.digit != 0) absl::StrAppend(&out, R"(,"digit":)", event.digit);
  if (event.kind == Event::Kind::kSelect) {
    absl::StrAppend(&out, R"(,"candidates":[)", JoinDigits(event.candidates, ','), "]");
  }
  if (event.unit != Event::kNone) {
    absl::StrAppend(&out, R"(,"unit":")", kUnitKinds[event.unit / 9], R"(","unit_number":)",
                    event.unit % 9 + 1);
  }
  if (event.holder != Event::kNone) {
    absl::StrAppend(&out, R"(,"by_row":)", RowOf(event.holder) + 1, R"(,"by_column":)",
                    ColumnOf(event.holder) + 1);
  }
  if (event.kind == Event::Kind::kSolved) {
    absl::StrAppend(&out, R"(,"solution":")", BoardAt(puzzle, position), "\"");
  }
  out += "}\n";
}

}  // namespace ninefold
