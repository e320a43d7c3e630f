#include "engine/io/detect/columns.h"

#include <algorithm>
#include <bit>
#include <optional>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/core/errors.h"
#include "engine/io/detect/header.h"
#include "engine/io/text/resemblance.h"
#include "engine/io/text/text.h"

namespace ninefold {
namespace {

// A column's claim to hold the puzzles, from the weakest.
enum class Claim {
  kNone,
  kLabelsAlone,  // complete grids are puzzles only if nothing else could be
  kCompleteGrids,
  kUnreadable,
  kCompleteGridsByName,
  kSomePuzzles,
  kRuinedPuzzles,
  kPuzzlesInWords,
  kPuzzles,
};

class ColumnSettler {
 public:
  ColumnSettler(const Sample& sample, const Input& input)
      : sample_(sample), input_(input), header_row_(FindHeader(sample, input)) {
    if (header_row_ != nullptr) header_ = header_row_->fields;
  }

  absl::Status Settle(Layout& layout) const {
    std::optional<Column> named = Named("puzzle");
    if (!input_.column.empty()) {
      NINEFOLD_ASSIGN_OR_RETURN(named, Asked(input_.column, "--column"));
    }
    std::optional<Column> label;
    if (!input_.label_column.empty()) {
      NINEFOLD_ASSIGN_OR_RETURN(label, Asked(input_.label_column, "--label-column"));
    }
    const ColumnTally puzzle = named ? sample_.Tally(*named) : StrongestClaim(label);
    if (puzzle.ambiguous) {
      return absl::InvalidArgumentError(
          "more than 81 fields in a row hold one cell each; name the puzzle's first with --column");
    }
    layout.kind = Layout::kRows;
    layout.separator = sample_.separator;
    layout.puzzle = puzzle.column;
    layout.column_named = named.has_value();
    layout.frame.blanks = puzzle.blanks;
    if (const std::size_t blank = std::countr_zero(puzzle.blanks); blank < kBlanks.size()) {
      layout.blank = kBlanks[blank];
    }
    layout.wordy = 2 * puzzle.wordy > std::ssize(sample_.rows);
    layout.cells_follow = puzzle.column.fields > 1 && sample_.HoldsCells(puzzle.column.end()) &&
                          puzzle.column.end() < static_cast<int>(sample_.width);
    SettleRows(layout);
    layout.labels = Labels(puzzle);
    if (label && std::ranges::count(layout.labels, *label) == 0) layout.labels.push_back(*label);
    NINEFOLD_RETURN_IF_ERROR(SettleOtherGrids(layout));
    if (!label) return absl::OkStatus();
    layout.labels = {*label};
    const bool overlaps = label->Covers(puzzle.column.first) || puzzle.column.Covers(label->first);
    if (!overlaps || puzzle.solved > 0) return absl::OkStatus();
    return absl::InvalidArgumentError("--label-column names the field that holds the puzzle");
  }

 private:
  std::string_view NameOf(Column column) const {
    return column.first < std::ssize(header_) ? BareName(header_[column.first]) : "";
  }

  template <class Test>
  bool AnyValue(int field, Test test) const {
    return std::ranges::any_of(sample_.rows, [&](const SampleRow& row) {
      return field < std::ssize(row.fields) && test(row.fields[field].text);
    });
  }

  // An exact name goes before one in another case.
  std::optional<Column> Named(std::string_view name) const {
    auto found = std::ranges::find(header_, name, &Field::text);
    if (found == header_.end()) {
      found = std::ranges::find_if(
          header_, [&](const Field& field) { return EqualsIgnoringCase(BareName(field), name); });
    }
    if (found == header_.end()) return std::nullopt;
    return sample_.ColumnAt(static_cast<int>(found - header_.begin()));
  }

  absl::StatusOr<Column> Asked(const std::string& asked, const char* flag) const {
    if (int number = 0; absl::SimpleAtoi(asked, &number)) {
      std::size_t width = header_.size();
      for (const SampleRow& row : sample_.rows) width = std::max(width, row.fields.size());
      if (number >= 1 && number <= static_cast<int>(width)) return sample_.ColumnAt(number - 1);
      return absl::InvalidArgumentError(
          absl::StrCat(flag, " ", asked, ": the fields are numbered from 1 to ", width));
    }
    if (const std::optional<Column> named = Named(asked)) return *named;
    const std::string names = absl::StrJoin(
        header_, ", ", [](std::string* out, const Field& field) { *out += Excerpt(field.text); });
    return absl::InvalidArgumentError(absl::StrCat(
        flag, " ", asked, ": no field has that name; ",
        header_.empty() ? "the file has no header, so give a number" : "the header has " + names));
  }

  Claim ClaimOf(const ColumnTally& tally, int most_puzzles) const {
    const std::string_view name = NameOf(tally.column);
    if (tally.puzzles > tally.complete && 8 * tally.puzzles >= most_puzzles) {
      return 2 * tally.wordy > tally.puzzles ? Claim::kPuzzlesInWords : Claim::kPuzzles;
    }
    if (IsLabelName(name)) return Claim::kLabelsAlone;
    if (tally.broken > tally.complete) return Claim::kRuinedPuzzles;
    if (tally.puzzles > 0) return Claim::kSomePuzzles;
    return IsPuzzleName(name) ? Claim::kCompleteGridsByName : Claim::kCompleteGrids;
  }

  // The first column wins a tie.
  ColumnTally StrongestClaim(std::optional<Column> label) const {
    int most = 0;
    for (const ColumnTally& tally : sample_.columns) {
      if (tally.column != label) most = std::max(most, tally.puzzles);
    }
    const auto claim = [&](const ColumnTally& tally) {
      return tally.column == label ? Claim::kNone : ClaimOf(tally, most);
    };
    const ColumnTally best = std::ranges::max(sample_.columns, {}, claim);
    if (claim(best) > Claim::kUnreadable) return best;
    for (int field = 0; field < sample_.UsualWidth(); ++field) {
      const auto covers = [field](const ColumnTally& tally) { return tally.column.Covers(field); };
      if (std::ranges::any_of(sample_.columns, covers)) continue;
      const std::string_view name = NameOf({field});
      const bool emptied = field < best.column.first && sample_.separator != '|' &&
                           !AnyValue(field, [](std::string_view text) { return !text.empty(); });
      if (emptied || AnyValue(field, [&](auto text) { return MayHidePuzzle(name, text); })) {
        return {{field}};
      }
    }
    return best;
  }

  std::vector<Column> Labels(const ColumnTally& puzzle) const {
    std::vector<Column> labels;
    for (const ColumnTally& tally : sample_.columns) {
      const std::string_view name = NameOf(tally.column);
      const bool complete = tally.complete > 0 && tally.complete >= tally.puzzles;
      if (!puzzle.column.Covers(tally.column.first) && name != "canonical" &&
          (complete || IsLabelName(name))) {
        labels.push_back(tally.column);
      }
    }
    if (2 * puzzle.solved >= puzzle.puzzles && puzzle.solved > 0) labels.push_back(puzzle.column);

    // The first labels may all be missing. Short values are something else, such as a count.
    const auto is_short = [](std::string_view text) { return !text.empty() && text.size() < 7; };
    for (int field = 0; field < std::ssize(header_) && labels.empty(); ++field) {
      if (IsSolutionName(NameOf({field})) && !puzzle.column.Covers(field) &&
          !AnyValue(field, is_short)) {
        labels.push_back({field});
      }
    }
    return labels;
  }

  // Only a header, or the user, can say that a second column of puzzles is not to be read. In a
  // few rows it is no column, and the parser finds those rows malformed.
  absl::Status SettleOtherGrids(Layout& layout) const {
    layout.grids = layout.labels;
    std::erase(layout.grids, layout.puzzle);
    layout.grids.push_back(layout.puzzle);
    for (const ColumnTally& tally : sample_.columns) {
      const auto overlaps = [&](Column known) { return known.Covers(tally.column.first); };
      const int grids = tally.puzzles + tally.complete;
      if (std::ranges::any_of(layout.grids, overlaps) || 2 * grids <= std::ssize(sample_.rows)) {
        continue;
      }
      if (!sample_.AreRelated(layout.puzzle, tally.column)) {
        const bool excused = header_row_ != nullptr || layout.column_named;
        if (!excused && sample_.rows.size() == 1) continue;
        if (!excused) {
          return FitsSeveralLayouts(
              {absl::StrCat("--column ", layout.puzzle.first + 1), "--layout grids"});
        }
        layout.unread.push_back(ColumnName(layout, tally.column));
        std::erase_if(layout.labels, [&](Column label) {
          return sample_.AreRelated(label, tally.column) &&
                 !sample_.AreRelated(label, layout.puzzle);
        });
      }
      layout.grids.push_back(tally.column);
    }
    return absl::OkStatus();
  }

  void SettleRows(Layout& layout) const {
    layout.width = sample_.UsualWidth();
    layout.first_data = sample_.rows[0].line;
    if (header_row_ != nullptr) {
      layout.header = header_row_->text;
      layout.first_data = header_row_->line + 1 + CountOf('\n', layout.header);
    }
    const auto is_padded = [](const SampleRow& row) {
      return std::all_of(row.fields.begin() + 1, row.fields.end(), [](const Field& field) {
        return field.quoted || field.with_spaces.empty() ||
               (field.with_spaces[0] == ' ' && !field.with_spaces.starts_with("  "));
      });
    };
    layout.padded = std::ranges::all_of(sample_.rows, is_padded) &&
                    (header_row_ == nullptr || is_padded(*header_row_));

    const std::size_t named = FilledWidth(header_);
    layout.names.resize(std::max<std::size_t>({sample_.width, named, 0U + layout.puzzle.end()}));
    for (std::size_t i = 0; i < layout.names.size(); ++i) {
      const bool puzzle = static_cast<int>(i) == layout.puzzle.first;
      layout.names[i] = i < named ? header_[i].Value()
                        : puzzle  ? "puzzle"
                                  : absl::StrCat("field", i + 1);
    }
  }

  const Sample& sample_;
  const Input& input_;
  const SampleRow* header_row_;
  Fields header_;
};

}  // namespace

absl::Status SettleColumns(const Sample& sample, const Input& input, Layout& layout) {
  return ColumnSettler(sample, input).Settle(layout);
}

}  // namespace ninefold
