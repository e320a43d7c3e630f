#include "engine/io/detect/sample.h"

#include <algorithm>
#include <map>
#include <utility>

#include "engine/io/text/cells.h"
#include "engine/io/text/resemblance.h"
#include "engine/io/text/text.h"

namespace ninefold {
namespace {

// A row of one-cell fields, give or take a few.
bool ResemblesSpread(const Fields& fields) {
  if (fields.size() < 75) return false;
  const auto cells = std::count_if(fields.begin(), fields.end(),
                                   [](const Field& f) { return CellOf(f.text) != '\0'; });
  const auto empty =
      std::count_if(fields.begin(), fields.end(), [](const Field& f) { return f.text.empty(); });
  return cells > 0 && cells + empty >= 75;
}

// The separator among the spaces and quotes that a range starts with, where one does not merely pad
// the line.
template <class Iterator>
char SeparatorAmong(Iterator at, Iterator end) {
  char found = '\0';
  for (; at != end; ++at) {
    if (OneOf(*at, ",;|:")) return *at;
    if (!OneOf(*at, " \t\"'=")) return found;
    if (*at == '\t' || (*at == ' ' && found == '\0')) found = *at;
  }
  return '\0';
}

char SeparatorOfLine(std::string_view line) {
  const std::string_view word = FindGridLikeWord(line);
  if (word.empty()) {
    if (line.size() < 80) return '\0';
    for (const char separator : kSeparators) {
      if (ResemblesSpread(SplitRow(line, separator))) return separator;
    }
    return '\0';
  }
  const char before = SeparatorAmong(std::make_reverse_iterator(word.begin()), line.rend());
  return before != '\0' ? before : SeparatorAmong(word.end(), line.end());
}

// The one that most rows have beside their puzzle. If the puzzles stand alone, a header may still
// have one.
char SeparatorOfText(std::string_view text) {
  std::map<char, int> votes;
  char of_header = '\0';
  for (bool preamble = true; !text.empty();) {
    const std::string_view line = Trim(TakeLine(text));
    if (IsComment(line) && CountOf('"', line) % 2 == 0) continue;  // or it ends a quoted field
    if (const char separator = SeparatorOfLine(line)) ++votes[separator];
    preamble = preamble && FindGridLikeWord(line).empty();
    const std::size_t at = preamble ? line.find_first_of(",;\t") : kNowhere;
    if (at != kNowhere && IsPuzzleName(SplitRow(line, line[at])[0].text)) of_header = line[at];
  }
  if (votes.empty()) return of_header;
  return std::max_element(votes.begin(), votes.end(),
                          [](auto a, auto b) { return a.second < b.second; })
      ->first;
}

}  // namespace

bool IsRuleOfBlanks(std::string_view line) {
  return line.size() == kCells && OneOf(line[0], "-_*") && CountOf(line[0], line) == kCells;
}

Sample::Sample(std::string_view text, std::uint64_t first_line) : separator(SeparatorOfText(text)) {
  SplitRows(text, first_line);
  FindColumns();
}

void Sample::SplitRows(std::string_view text, std::uint64_t line) {
  while (!text.empty()) {
    const std::string_view row = text.substr(0, *RowLength(text, separator, true));
    text.remove_prefix(std::min(row.size() + 1, text.size()));
    const std::uint64_t row_line = std::exchange(line, line + 1 + CountOf('\n', row));
    const std::string_view trimmed = Trim(row);

    if (IsRuleOfBlanks(trimmed) || IsComment(trimmed)) continue;
    Fields fields = SplitRow(row, separator);
    if (!FindGridLikeWord(row).empty() || ResemblesSpread(fields)) {
      width = std::max(width, FilledWidth(fields));
      rows.push_back({row, row_line, std::move(fields)});
    } else if (rows.empty() && !IsRule(trimmed)) {
      constexpr std::size_t kLongestPreamble = 100;
      if (preamble.size() == kLongestPreamble) preamble.erase(preamble.begin());
      preamble.push_back({row, row_line, std::move(fields)});
    }
  }
}

ColumnTally Sample::Tally(Column column) const {
  ColumnTally tally = {column};
  for (const SampleRow& row : rows) {
    Grid grid;
    const std::optional<std::string_view> text = ReadColumn(row.fields, column, '.', grid);
    if (text && IsComplete(grid)) {
      ++tally.complete;
    } else if (text) {
      ++tally.puzzles;
      const auto* const blank = std::find_if(text->begin(), text->end(), IsBlank);
      if (tally.blank == '\0' && blank != text->end()) tally.blank = *blank;
    } else if (column.first < std::ssize(row.fields)) {
      const bool close = column.fields > 1 || ResemblesGrid(row.fields[column.first].text);
      tally.broken += close ? 1 : 0;
    }
  }
  return tally;
}

bool Sample::HoldsCells(int field) const {
  const auto cells = std::count_if(rows.begin(), rows.end(), [field](const SampleRow& row) {
    return field < std::ssize(row.fields) &&
           (row.fields[field].text.empty() || CellOf(row.fields[field].text) != '\0');
  });
  return 2 * cells >= std::ssize(rows) && cells > 0;
}

bool Sample::IsSpread(int first) const {
  for (int field = first; field < first + kCells; ++field) {
    if (!HoldsCells(field)) return false;
  }
  return true;
}

void Sample::FindColumns() {
  constexpr int kMostFields = 1000;
  for (int field = 0; field < std::min<int>(width, kMostFields);) {
    int run = 0;
    while (run < kMostFields && HoldsCells(field + run)) ++run;
    if (run >= kCells) {
      AddSpreadColumns(field, run);
      field += run;
      continue;
    }
    const ColumnTally tally = Tally({field++});
    if (tally.puzzles + tally.complete + tally.broken > 0) columns.push_back(tally);
  }
}

// A one-digit id or rating looks like one more cell. Grids that start at the wrong field break the
// rules, which tells where they start.
void Sample::AddSpreadColumns(int first, int count) {
  std::vector<int> conflicts(count % kCells + 1);
  for (int shift = 0; shift < std::ssize(conflicts); ++shift) {
    for (const SampleRow& row : rows) {
      Grid grid;
      const bool read = ReadColumn(row.fields, {first + shift, kCells}, '.', grid).has_value();
      conflicts[shift] += read && HasConflict(grid) ? 1 : 0;
    }
  }
  const auto best = std::min_element(conflicts.begin(), conflicts.end());
  const int start = first + static_cast<int>(best - conflicts.begin());
  const bool padded = start + count / kCells * kCells >= static_cast<int>(width);
  for (int grid = 0; grid < count / kCells; ++grid) {
    ColumnTally tally = Tally({start + grid * kCells, kCells});
    tally.ambiguous = !padded && std::count(conflicts.begin(), conflicts.end(), *best) > 1;
    if (tally.puzzles + tally.complete > 0) columns.push_back(tally);
  }
}

}  // namespace ninefold
