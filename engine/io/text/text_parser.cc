#include "engine/io/text/text_parser.h"

#include <algorithm>
#include <utility>

#include "engine/io/detect/sample.h"
#include "engine/io/text/cells.h"
#include "engine/io/text/common_rows.h"
#include "engine/io/text/resemblance.h"
#include "engine/io/text/text.h"

namespace ninefold {
namespace {

Extent ExtentIn(std::string_view row, std::string_view part) {
  return {static_cast<std::uint32_t>(part.data() - row.data()),
          static_cast<std::uint32_t>(part.size())};
}

bool HasDigit(std::string_view text) { return std::any_of(text.begin(), text.end(), IsDigit); }

}  // namespace

TextParser::TextParser(std::shared_ptr<const TextPlan> plan)
    : plan_(std::move(plan)), table_(plan_, &plan_->table) {
  const Column label = plan_->reads_labels ? *table_->label : Column();
  fields_needed_ =
      std::max(table_->puzzle.first + table_->puzzle.fields, label.first + label.fields);
}

absl::StatusOr<std::size_t> TextParser::Parse(std::string_view text, std::uint64_t first_line,
                                              bool last, Chunk& chunk) {
  const std::size_t size = text.size();
  const bool common = table_->puzzle.fields == 1 && !plan_->reads_labels && !plan_->sections;
  const CommonRows common_rows(*table_, text);
  for (std::uint64_t line = first_line; !text.empty();) {
    if (common && grids_.idle()) common_rows.Take(text, line, chunk);
    if (text.empty()) break;
    const std::optional<std::size_t> length = RowLength(text, table_->separator, last);
    if (!length) break;
    std::string_view row = WithoutMark(text.substr(0, *length));
    if (row.ends_with(kCtrlZ)) row.remove_suffix(1);
    if (!TakeSectionLine(row, chunk) && !TakePuzzleRow(row, line, chunk)) {
      TakeOtherRow(row, line, chunk);
    }
    line += row.find('\n') == kNowhere ? 1 : 1 + CountOf('\n', row);
    text.remove_prefix(std::min(*length + 1, text.size()));
  }
  if (last) grids_.End(chunk);
  return size - text.size();
}

bool TextParser::TakeSectionLine(std::string_view row, Chunk& chunk) {
  if (!plan_->sections) return false;
  row = Trim(row);
  if (!row.starts_with('[') || !row.ends_with(']') || HasDigit(row)) return in_other_section_;
  grids_.End(chunk);
  in_other_section_ = !EqualsIgnoringCase(row, "[Puzzle]");
  return true;
}

bool TextParser::TakePuzzleRow(std::string_view row, std::uint64_t line, Chunk& chunk) {
  if (row.size() < kCells) return false;
  const std::string_view trimmed = Trim(row);
  const bool rule = IsRuleOfBlanks(trimmed) && plan_->blank_known && trimmed[0] != table_->blank;
  if (rule || IsComment(trimmed)) return false;
  SplitRow(row, table_->separator, fields_, fields_needed_);
  Grid puzzle;
  const auto text = ReadColumn(fields_, table_->puzzle, table_->blank, puzzle);
  if (!text) return false;
  if (!grids_.idle()) grids_.End(chunk);
  chunk.NextPuzzle() = puzzle;
  Record& record = chunk.Add(row, line);
  record.puzzle = ExtentIn(row, *text);
  if (plan_->reads_labels) TakeLabel(record, chunk);
  return true;
}

void TextParser::TakeLabel(Record& record, Chunk& chunk) const {
  const Column column = *table_->label;
  Grid label;
  if (const auto text = ReadColumn(fields_, column, table_->blank, label)) {
    record.label = ExtentIn(record.row, *text);
    chunk.SetLabel(label);
    return;
  }
  for (int i = column.first; i < std::ssize(fields_) && column.Covers(i); ++i) {
    if (!fields_[i].text.empty()) record.label_state = LabelState::kBroken;
  }
}

void TextParser::TakeOtherRow(std::string_view row, std::uint64_t line, Chunk& chunk) {
  const std::string_view trimmed = Trim(row);
  if (IsComment(trimmed)) return grids_.Gap(chunk);
  const bool in_table = !table_->header.empty() && line >= plan_->first_data;
  if (!table_->header.empty() && RepeatsHeader(trimmed)) return grids_.End(chunk);

  SplitRow(row, table_->separator, fields_);
  const bool broken = !IsRuleOfBlanks(trimmed) && ResemblesPuzzleRow(trimmed);
  const bool drawing = !broken && IsRule(trimmed);
  std::optional<GridLine> grid_line;
  if (!in_table && !broken) grid_line = ReadGridLine(row, grids_.within());
  const bool whole = grid_line && grid_line->fault.empty();

  if (broken || (!drawing && !whole && !grids_.within() && IsDataRow(trimmed, line))) {
    grids_.End(chunk);
    chunk.AddMalformed(row, line, ExplainColumn(fields_, table_->puzzle));
  } else if (grid_line) {
    grids_.Add(*std::move(grid_line), line, chunk);
  } else if (drawing) {
    grids_.Gap(chunk);
  } else {
    grids_.End(chunk);
  }
}

// Whether a row with nothing like a puzzle in it should have had one, or is a title.
bool TextParser::IsDataRow(std::string_view trimmed, std::uint64_t line) const {
  if (trimmed == "malformed") return true;  // as `convert` writes it
  if (table_->layout != Layout::kRows || fields_.empty()) return false;
  if (IsComment(fields_[0].text)) return false;
  const bool begun = line >= plan_->first_data;
  if (!table_->header.empty()) return begun;

  const auto filled = std::count_if(fields_.begin(), fields_.end(),
                                    [](const Field& field) { return !field.text.empty(); });
  const bool figures = std::all_of(fields_.begin(), fields_.end(), [](const Field& field) {
    return field.text.empty() || HasDigit(field.text);
  });
  if (OneOf(table_->separator, ",;\t|")) {
    if (figures && fields_.size() >= table_->names.size() && filled + 1 >= std::ssize(fields_) &&
        fields_.size() > 1) {
      return true;
    }
    if (begun && filled > 1) return true;
  }
  if (!begun) return false;
  if (figures && filled > 1) return true;

  // What is left of a puzzle that was cut short.
  if (table_->puzzle.first >= std::ssize(fields_)) return false;
  const std::string_view text = fields_[table_->puzzle.first].text;
  const bool cells = std::all_of(text.begin(), text.end(), IsCell) && HasDigit(text);
  return cells && (text.size() > 11 || CountOf('.', text) > 2);
}

bool TextParser::RepeatsHeader(std::string_view trimmed) const {
  return EqualsIgnoringCase(trimmed, Trim(table_->header));
}

bool TextParser::StandsApart(std::string_view text) const {
  if (plan_->sections || !grids_.idle() || !text.ends_with('\n')) return false;
  const bool quotes = table_->separator != '\0' && text.find('"') != kNowhere;
  if (quotes && CountOf('"', text) % 2 != 0) return false;

  // A puzzle in the last row has closed any grid before it.
  text.remove_suffix(1);
  const std::string_view last = text.substr(WholeLines(text).size());
  Grid grid;
  return !IsComment(Trim(last)) && !IsRuleOfBlanks(Trim(last)) &&
         ReadColumn(SplitRow(last, table_->separator), table_->puzzle, table_->blank, grid);
}

absl::Status TextParser::ParseApart(std::string_view text, std::uint64_t first_line,
                                    Chunk& chunk) const {
  return TextParser(plan_).Parse(text, first_line, true, chunk).status();
}

}  // namespace ninefold
