#include "engine/io/detect/sample.h"

#include <algorithm>
#include <map>
#include <utility>

#include "engine/io/text/resemblance.h"
#include "engine/io/text/text.h"

namespace ninefold {

bool ResemblesSpread(const Fields& fields) {
  constexpr int kFewest = 75;
  if (fields.size() < kFewest || FilledWidth(fields) == 0) return false;
  return std::ranges::count_if(fields, [](const Field& field) {
           return CellOfField(field.text).has_value();
         }) >= kFewest;
}

Sample::Sample(const Passage& passage, char splitter, bool full_stop)
    : separator(splitter), finder_(full_stop) {
  SplitRows(passage);
  FindColumns();
}

void Sample::SplitRows(const Passage& passage) {
  constexpr std::size_t kLongestPreamble = 100;
  constexpr std::size_t kMostSampledFields = 1 << 17;
  std::size_t sampled_fields = 0;
  std::string_view text = passage.text;
  for (std::uint64_t line = passage.first_line;
       !text.empty() && sampled_fields < kMostSampledFields;) {
    const std::optional<std::size_t> length =
        RowLength(text, separator, passage.last || rows.empty());
    if (!length) break;
    const std::string_view row = WithoutMark(text.substr(0, *length));
    text.remove_prefix(std::min(*length + 1, text.size()));
    SampleRow split = {row, std::exchange(line, line + 1 + CountOf('\n', row)), {}};
    const std::string_view trimmed = Trim(row);
    const bool empty_grid = trimmed.size() == kCells && !OneOf(trimmed[0], "-_*");
    if (IsRule(trimmed) && !empty_grid && !OneOf('.', trimmed)) continue;
    split.fields = SplitRow(row, separator);

    // A comment may have an id and a puzzle, or be a puzzle that was commented out.
    const bool comment = IsRemark(trimmed);
    const auto holds_grid = [this](const Field& field) {
      return finder_.Read(field.text).SeemsMeant();
    };
    if ((!comment ||
         (!preamble.empty() && !trimmed.starts_with("# ") && split.fields.size() > 1)) &&
        (std::any_of(split.fields.begin() + (comment ? 1 : 0), split.fields.end(), holds_grid) ||
         ResemblesSpread(split.fields))) {
      width = std::max(width, FilledWidth(split.fields));
      sampled_fields += split.fields.size();
      rows.push_back(std::move(split));
    } else if (rows.empty() && !IsRule(trimmed)) {
      if (preamble.size() == kLongestPreamble) preamble.erase(preamble.begin());
      preamble.push_back(std::move(split));
    }
  }
}

ColumnTally Sample::Tally(Column column) const {
  ColumnTally tally = {column};
  for (const SampleRow& row : rows) {
    Contents& contents = ReadColumn(row.fields, column, finder_);
    if (contents.finds().empty()) continue;
    const Find& find = contents.Puzzle();
    // A reply may work towards its answer through other grids.
    const bool answer = find.kind == Find::kBroken && contents.finds().back().IsComplete();
    ++(find.IsComplete() || answer ? tally.complete
       : find.IsPuzzle()           ? tally.puzzles
                                   : tally.broken);
    tally.wordy += contents.IsWordy() ? 1 : 0;
    tally.solved += find.IsPuzzle() && contents.Solution() != nullptr ? 1 : 0;
    tally.blanks |= find.blanks;
  }
  return tally;
}

bool Sample::HoldsCells(int field) const {
  int cells = 0;
  for (std::size_t i = 0; i < rows.size() && 2 * (i - cells) <= rows.size(); ++i) {
    cells += field < std::ssize(rows[i].fields) && CellOfField(rows[i].fields[field].text) ? 1 : 0;
  }
  return 2 * cells >= std::ssize(rows) && cells > 0;
}

Column Sample::ColumnAt(int first) const {
  for (int field = first; field < first + kCells; ++field) {
    if (!HoldsCells(field)) return {first};
  }
  return {first, kCells};
}

bool Sample::AreRelated(Column one, Column other) const {
  return std::ranges::all_of(rows, [&](const SampleRow& row) {
    const Grid grid = ReadColumn(row.fields, one, finder_).Puzzle().grid;
    return Related(grid, ReadColumn(row.fields, other, finder_).Puzzle().grid);
  });
}

int Sample::UsualWidth() const {
  std::map<std::size_t, int> votes;
  for (const SampleRow& row : rows) ++votes[row.fields.size()];
  return std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
}

void Sample::FindColumns() {
  for (int field = 0; field < static_cast<int>(width);) {
    int run = 0;
    while (HoldsCells(field + run)) ++run;
    // Fields that are empty in every row hold cells too, so they must not run on for ever.
    if (run >= kCells && run < 16 * kCells) AddSpreadColumns(field, run);
    const int end = field + std::max(run, 1);
    for (; field < end; ++field) {
      if (run >= kCells) continue;
      const ColumnTally tally = Tally({field});
      if (tally.puzzles + tally.complete + tally.broken > 0) columns.push_back(tally);
    }
  }
}

// A one-digit id or rating looks like one more cell. Grids that start at the wrong field break the
// rules, which tells where they start.
void Sample::AddSpreadColumns(int first, int count) {
  constexpr std::size_t kRowsEnough = 64;
  std::vector<int> flaws(count % kCells + 1);
  for (int shift = 0; shift < std::ssize(flaws) && flaws.size() > 1; ++shift) {
    for (const SampleRow& row : absl::MakeConstSpan(rows).subspan(0, kRowsEnough)) {
      const Find& find = ReadColumn(row.fields, {first + shift, kCells}, finder_).Puzzle();
      flaws[shift] += find.kind == Find::kBroken || HasConflict(find.grid) ? 1 : 0;
    }
  }
  const auto best = std::ranges::min_element(flaws);
  const int start = first + static_cast<int>(best - flaws.begin());
  const bool padded = start + count / kCells * kCells >= static_cast<int>(width) &&
                      (start == first || flaws.back() > *best);
  for (int grid = 0; grid < count / kCells; ++grid) {
    ColumnTally tally = Tally({start + grid * kCells, kCells});
    tally.ambiguous = !padded && std::ranges::count(flaws, *best) > 1;
    if (tally.puzzles + tally.complete > 0) columns.push_back(tally);
  }
}

}  // namespace ninefold
