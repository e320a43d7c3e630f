#include "engine/io/detect/sample.h"

#include <algorithm>
#include <map>
#include <utility>

#include "engine/core/text.h"
#include "engine/io/text/resemblance.h"

namespace ninefold {

bool ResemblesSpread(const TextFields& fields, const Notation& notation) {
  const int fewest = notation.geometry.cells() * 25 / 27;
  if (std::ssize(fields) < fewest || FilledWidth(fields) == 0) return false;
  return std::ranges::count_if(fields, [&](const TextField& field) {
           return CellOfField(field.text, notation).has_value();
         }) >= fewest;
}

Sample::Sample(const TextSlice& slice, char splitter, const Frame& frame)
    : separator(splitter), finder_(frame), cells_(frame.notation.geometry.cells()) {
  SplitRows(slice);
  FindColumns();
}

void Sample::SplitRows(const TextSlice& slice) {
  constexpr std::size_t kLongestPreamble = 100;
  constexpr std::size_t kMostSampledFields = 1 << 17;
  std::size_t sampled_fields = 0;
  std::string_view text = slice.text;
  for (std::uint64_t line = slice.first_line;
       !text.empty() && sampled_fields < kMostSampledFields;) {
    const std::optional<std::size_t> length =
        RowLength(text, separator, slice.last || rows.empty());
    if (!length) break;
    const std::string_view row = WithoutMark(text.substr(0, *length));
    text.remove_prefix(std::min(*length + 1, text.size()));
    SampleRow split = {row, std::exchange(line, line + 1 + CountOf('\n', row)), {}};
    const std::string_view trimmed = Trim(row);
    const bool empty_grid = std::ssize(trimmed) == cells_ && !OneOf(trimmed[0], "-_*");
    if (IsRule(trimmed) && !empty_grid && !OneOf('.', trimmed)) continue;
    split.fields = SplitRow(row, separator);

    // A comment may have an id and a puzzle, or be a puzzle that was commented out.
    const bool comment = IsRemark(trimmed);
    const auto holds_grid = [this](const TextField& field) {
      return std::ranges::any_of(finder_.FindGrids(field.text), &Find::SeemsMeant);
    };
    if ((!comment ||
         (!preamble.empty() && !trimmed.starts_with("# ") && split.fields.size() > 1)) &&
        (std::any_of(split.fields.begin() + (comment ? 1 : 0), split.fields.end(), holds_grid) ||
         ResemblesSpread(split.fields, finder_.notation()))) {
      width = std::max(width, FilledWidth(split.fields));
      sampled_fields += split.fields.size();
      rows.push_back(std::move(split));
    } else if (rows.empty() && !IsRule(trimmed)) {
      if (preamble.size() == kLongestPreamble) preamble.erase(preamble.begin());
      preamble.push_back(std::move(split));
    }
  }
}

Contents Sample::ContentsOf(const SampleRow& row, Column column) const {
  return Contents::Of(TextOf(row.fields, column), ReadColumn(row.fields, column, finder_));
}

bool Sample::HoldsCells(int field) const {
  int cells = 0;
  for (std::size_t i = 0; i < rows.size() && 2 * (i - cells) <= rows.size(); ++i) {
    cells += field < std::ssize(rows[i].fields) &&
                     CellOfField(rows[i].fields[field].text, finder_.notation())
                 ? 1
                 : 0;
  }
  return 2 * cells >= std::ssize(rows) && cells > 0;
}

Column Sample::ColumnAt(int first) const {
  for (int field = first; field < first + cells_; ++field) {
    if (!HoldsCells(field)) return {first};
  }
  return {first, cells_};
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
    if (run >= cells_ && run < 16 * cells_) AddSpreadColumns(field, run);
    const int end = field + std::max(run, 1);
    for (; field < end; ++field) {
      if (run >= cells_) continue;
      const auto holds_grid = [&](const SampleRow& row) { return ContentsOf(row, {field}).grid; };
      if (std::ranges::any_of(rows, holds_grid)) columns.push_back({field});
    }
  }
}

// A one-digit id or rating looks like one more cell. Grids that start at the wrong field break the
// rules, which tells where they start.
void Sample::AddSpreadColumns(int first, int count) {
  constexpr std::size_t kRowsEnough = 64;
  std::vector<int> flaws(count % cells_ + 1);
  for (int shift = 0; shift < std::ssize(flaws) && flaws.size() > 1; ++shift) {
    for (const SampleRow& row : absl::MakeConstSpan(rows).subspan(0, kRowsEnough)) {
      const Contents contents = ContentsOf(row, {first + shift, cells_});
      flaws[shift] += !contents.sound || HasConflict(contents.grid->grid) ? 1 : 0;
    }
  }
  const auto best = std::ranges::min_element(flaws);
  const int start = first + static_cast<int>(best - flaws.begin());
  const bool padded = start + count / cells_ * cells_ >= static_cast<int>(width) &&
                      (start == first || flaws.back() > *best);
  for (int grid = 0; grid < count / cells_; ++grid) {
    const Column column = {start + grid * cells_, cells_};
    const auto holds_grid = [&](const SampleRow& row) { return ContentsOf(row, column).sound; };
    if (std::ranges::any_of(rows, holds_grid)) columns.push_back(column);
    if (!padded && std::ranges::count(flaws, *best) > 1) unsure.push_back(column);
  }
}

}  // namespace ninefold
