#include "engine/io/detect/columns.h"

#include <algorithm>
#include <map>
#include <optional>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/core/errors.h"
#include "engine/core/text.h"
#include "engine/io/detect/header.h"
#include "engine/io/text/resemblance.h"
#include "engine/io/text/row_splitter.h"

namespace ninefold {
namespace {

// What one column was in the sample's rows.
struct Tally {
  int filled = 0;
  int labels = 0;
  int short_values = 0;
  int other_puzzles = 0;
};

class ColumnSettler {
 public:
  ColumnSettler(const Sample& sample, const Input& input, Layout& layout)
      : sample_(sample), input_(input), layout_(layout), header_row_(FindHeader(sample, input)) {
    if (header_row_ != nullptr) header_ = header_row_->fields;
  }

  absl::Status Settle() {
    SettleRows();
    for (const Column column : sample_.columns) AddSpread(column);
    std::optional<Column> puzzle = Named("puzzle");
    if (!input_.column.empty()) {
      NINEFOLD_ASSIGN_OR_RETURN(puzzle, Asked(input_.column, "--column"));
    }
    if (puzzle) AddSpread(*puzzle);
    if (!input_.label_column.empty()) {
      NINEFOLD_ASSIGN_OR_RETURN(layout_.labels.emplace_back(),
                                Asked(input_.label_column, "--label-column"));
    }
    for (const std::string& reply : input_.replies) {
      NINEFOLD_ASSIGN_OR_RETURN(layout_.replies.emplace_back(),
                                Asked(reply, "--prediction-column"));
    }
    if (puzzle && std::ranges::count(layout_.replies, *puzzle) > 0 && input_.column.empty()) {
      puzzle.reset();
    }
    layout_.puzzle = puzzle ? *puzzle : Vote();
    if (!puzzle && std::ranges::count(sample_.unsure, layout_.puzzle) > 0) {
      return absl::InvalidArgumentError(absl::StrCat(
          "more than ", layout_.puzzle.fields,
          " fields in a row hold one cell each; name the puzzle's first with --column"));
    }
    const Column own = layout_.puzzle;
    if (std::ranges::count(layout_.replies, own) > 0) {
      return absl::InvalidArgumentError(
          "--prediction-column names the field that holds the puzzle");
    }
    layout_.cells_follow = own.fields > 1 && sample_.HoldsCells(own.end()) &&
                           own.end() < static_cast<int>(sample_.width);
    return SettleRoles();
  }

 private:
  RoleRules Rules() const { return {.table = true, .label_asked = !input_.label_column.empty()}; }

  // A column that the user names goes before those that were found.
  void AddSpread(Column column) {
    std::erase_if(layout_.spreads, [&](Column other) {
      return other.Covers(column.first) || column.Covers(other.first);
    });
    if (column.fields > 1) layout_.spreads.push_back(column);
  }

  // An exact name goes before one in another case.
  std::optional<Column> Named(std::string_view name) const {
    auto found = std::ranges::find(header_, name, &TextField::text);
    if (found == header_.end()) {
      found = std::ranges::find_if(header_, [&](const TextField& field) {
        return EqualsIgnoringCase(BareName(field.text), name);
      });
    }
    if (found == header_.end()) return std::nullopt;
    return sample_.ColumnAt(static_cast<int>(found - header_.begin()));
  }

  absl::StatusOr<Column> Asked(const std::string& asked, const char* flag) {
    std::optional<Column> column = Named(asked);
    if (int number = 0; absl::SimpleAtoi(asked, &number)) {
      std::size_t width = header_.size();
      for (const SampleRow& row : sample_.rows) width = std::max(width, row.fields.size());
      if (number < 1 || number > static_cast<int>(width)) {
        return absl::InvalidArgumentError(
            absl::StrCat(flag, " ", asked, ": the fields are numbered from 1 to ", width));
      }
      column = sample_.ColumnAt(number - 1);
    }
    if (column) {
      AddSpread(*column);
      return *column;
    }
    const std::string names = absl::StrJoin(
        header_, ", ", [](std::string* out, auto& field) { *out += Excerpt(field.text); });
    return absl::InvalidArgumentError(absl::StrCat(
        flag, " ", asked, ": no field has that name; ",
        header_.empty() ? "the file has no header, so give a number" : "the header has " + names));
  }

  // The column in which most rows have their puzzle. Grids with blanks count first, and the first
  // column wins a tie.
  Column Vote() {
    RowSplitter splitter(layout_, input_, false, texts_);
    std::map<std::pair<int, int>, std::array<int, 3>> votes;
    for (const SampleRow& row : sample_.rows) {
      const absl::Span<Part> parts = splitter.Split(row.text);
      const Roles roles = AssignRoles(parts, Rules());
      if (roles.puzzle < 0) continue;
      const Part& part = parts[roles.puzzle];
      const Column column = splitter.ColumnOf(part);
      const bool against = MeansNoPuzzle(part.meaning);
      const int rank = part.contents.kind == Contents::kOpen && !against      ? 0
                       : part.contents.kind == Contents::kComplete || against ? 2
                                                                              : 1;
      ++votes[{column.first, column.fields}][rank];
    }
    if (votes.empty()) return sample_.columns[0];
    const auto [first, fields] =
        std::ranges::max_element(votes, {}, [](auto& vote) { return vote.second; })->first;
    return {first, fields};
  }

  // Which other columns hold labels, and which hold puzzles that a name sets aside.
  absl::Status SettleRoles() {
    RowSplitter splitter(layout_, input_, true, texts_);
    std::map<std::pair<int, int>, Tally> tallies;
    int puzzles = 0;
    int solved = 0;
    for (const SampleRow& row : sample_.rows) {
      const absl::Span<Part> parts = splitter.Split(row.text);
      const Part& puzzle = parts[AssignRoles(parts, Rules()).puzzle];
      for (const Part& part : parts) {
        const Column column = splitter.ColumnOf(part);
        if (&part == &puzzle || column.fields == 0 || part.field.reply) continue;
        const Contents::Kind kind = part.contents.kind;
        if (kind == Contents::kNothing && IsMissing(part.field.text)) continue;
        Tally& tally = tallies[{column.first, column.fields}];
        ++tally.filled;
        const bool label = kind != Contents::kNothing && part.role == Part::kLabel;
        tally.labels += label ? (MeansLabel(part.meaning) ? std::ssize(sample_.rows) : 1) : 0;
        tally.short_values += Trim(part.field.text).size() < 7 ? 1 : 0;
        tally.other_puzzles += kind == Contents::kOpen && part.role == Part::kCarried &&
                               part.meaning != Meaning::kCanonical;
      }
      layout_.puzzle_place = puzzle.field.place;
      if (puzzle.contents.sound) layout_.frame.blanks |= puzzle.contents.grid->blanks;
      puzzles += puzzle.contents.kind == Contents::kOpen ? 1 : 0;
      solved += puzzle.contents.kind == Contents::kOpen && puzzle.contents.Solution() ? 1 : 0;
      if (&row == sample_.rows.data()) layout_.wordy = puzzle.contents.wordy;
    }
    if (const std::size_t blank = std::countr_zero(layout_.frame.blanks); blank < kBlanks.size()) {
      layout_.blank = kBlanks[blank];
    }
    NameColumns();
    for (const auto& [where, tally] : tallies) {
      const Column column = {where.first, where.second};
      if (2 * tally.other_puzzles > std::ssize(sample_.rows)) {
        layout_.unread.push_back(ColumnName(layout_, column));
      }
      if (input_.label_column.empty() && 2 * tally.labels >= tally.filled) {
        layout_.labels.push_back(column);
      }
    }
    if (!input_.label_column.empty()) {
      const Column label = layout_.labels[0];
      const bool overlaps =
          label.Covers(layout_.puzzle.first) || layout_.puzzle.Covers(label.first);
      if (!overlaps || solved > 0) return absl::OkStatus();
      return absl::InvalidArgumentError("--label-column names the field that holds the puzzle");
    }
    if (solved > 0 && 2 * solved >= puzzles) layout_.labels.push_back(layout_.puzzle);

    // The first labels may all be missing. Short values are something else, such as a count.
    for (int field = 0; field < std::ssize(header_) && layout_.labels.empty(); ++field) {
      const bool named = MeaningOf(BareName(header_[field].text)) == Meaning::kSolution;
      if (named && !layout_.puzzle.Covers(field) && tallies[{field, 1}].short_values == 0 &&
          std::ranges::count(layout_.replies, Column{field}) == 0) {
        layout_.labels.push_back({field});
      }
    }
    return absl::OkStatus();
  }

  void SettleRows() {
    layout_.kind = Layout::kRows;
    layout_.separator = sample_.separator;
    layout_.width = sample_.UsualWidth();
    layout_.filled_width = static_cast<int>(std::max(sample_.width, FilledWidth(header_)));
    layout_.first_data = sample_.rows[0].line;
    layout_.objects = StartsLikeJson(sample_.rows[0].text);
    const auto is_padded = [](const SampleRow& row) {
      return std::all_of(row.fields.begin() + 1, row.fields.end(), [](const TextField& field) {
        return field.quoted || field.with_spaces.empty() ||
               (field.with_spaces[0] == ' ' && !field.with_spaces.starts_with("  "));
      });
    };
    layout_.padded = std::ranges::all_of(sample_.rows, is_padded) &&
                     (header_row_ == nullptr || is_padded(*header_row_));
    layout_.names.clear();
    layout_.places = layout_.named = static_cast<int>(FilledWidth(header_));
    if (header_row_ == nullptr) return;
    layout_.header = header_row_->text;
    layout_.first_data = header_row_->line + 1 + CountOf('\n', layout_.header);
    for (int i = 0; i < layout_.places; ++i) layout_.names.push_back(header_[i].Value());
  }

  // Those that the header does not name, up to the puzzle's. The records bring the others.
  void NameColumns() {
    for (int& i = layout_.places; i <= layout_.puzzle_place; ++i) {
      layout_.names.push_back(i == layout_.puzzle_place ? "puzzle" : absl::StrCat("field", i + 1));
    }
  }

  const Sample& sample_;
  const Input& input_;
  Layout& layout_;
  const SampleRow* header_row_;
  TextFields header_;
  Chunk texts_;
};

}  // namespace

absl::Status SettleColumns(const Sample& sample, const Input& input, Layout& layout) {
  return ColumnSettler(sample, input, layout).Settle();
}

}  // namespace ninefold
