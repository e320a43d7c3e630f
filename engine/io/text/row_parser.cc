// Reads a table, or a puzzle on each line. A row gives the puzzle in the layout's column and no
// other. If it has none there, or signs of one more, it is malformed.
#include <algorithm>
#include <optional>

#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "engine/io/parse.h"
#include "engine/io/text/common_rows.h"
#include "engine/io/text/fields.h"
#include "engine/io/text/resemblance.h"
#include "engine/io/text/text.h"

namespace ninefold {
namespace {

bool HasDigit(std::string_view text) { return std::ranges::any_of(text, IsDigit); }

class RowParser {
 public:
  RowParser(const Input& input, Chunk& chunk)
      : layout_(chunk.layout()),
        chunk_(chunk),
        reads_labels_(input.wants_labels && !layout_.labels.empty()),
        finder_(layout_.frame.full_stop),
        others_(layout_.frame.full_stop),
        scanner_(layout_.frame) {}

  absl::StatusOr<std::size_t> Parse(const Passage& passage) {
    std::string_view text = passage.text;
    const CommonRows common_rows(layout_, text);
    for (std::uint64_t line = passage.first_line; !text.empty();) {
      if (!reads_labels_ && line >= layout_.first_data) common_rows.Take(text, line, chunk_);
      const std::optional<std::size_t> length = RowLength(text, layout_.separator, passage.last);
      if (text.empty() || !length) break;
      std::string_view row = WithoutMark(text.substr(0, *length));
      if (row.ends_with(kCtrlZ)) row.remove_suffix(1);
      NINEFOLD_RETURN_IF_ERROR(CheckIsText(row, layout_.file, line));
      if (TakeRow(row, line)) {
        line += row.find('\n') == kNowhere ? 1 : 1 + CountOf('\n', row);
        text.remove_prefix(std::min(*length + 1, text.size()));
        continue;
      }
      // It is a title, a rule, or the start of a nine-line grid.
      scanner_.Start(text, line, passage.last);
      if (!scanner_.NextInto(chunk_)) break;
      NINEFOLD_RETURN_IF_ERROR(
          CheckIsText({text.begin(), scanner_.rest().begin()}, layout_.file, line));
      text = scanner_.rest();
      line = scanner_.line();
    }
    return passage.text.size() - text.size();
  }

 private:
  // False if it is not one of the table's rows.
  bool TakeRow(std::string_view row, std::uint64_t line) {
    const std::string_view trimmed = Trim(row);
    const bool headed = !layout_.header.empty();
    if (headed && EqualsIgnoringCase(trimmed, Trim(layout_.header))) return true;
    if (trimmed.empty()) return true;
    SplitRow(row, layout_.separator, fields_);
    const Find& puzzle = ReadColumn(fields_, layout_.puzzle, finder_).Puzzle();
    const bool begun = line >= layout_.first_data;
    if (IsRemark(trimmed) && !OneOf('\n', row) && !(begun && HasIdLikeComment(trimmed, puzzle))) {
      if (!headed) return false;
      chunk_.CountSkipped(1);
      return true;
    }
    const bool blank_is_own = puzzle.kind == Find::kGrid && (puzzle.blanks & kRuleBlanks) != 0
                                  ? (puzzle.blanks & layout_.frame.blanks) != 0
                                  : puzzle.kind != Find::kBroken || ResemblesPuzzleRow(trimmed);
    if (!blank_is_own && IsRule(trimmed)) return headed;

    if (puzzle.kind == Find::kBroken) {
      if (!IsDataRow(row, begun)) return false;
      chunk_.AddMalformed(row, line, ExplainRow(puzzle));
    } else if (const std::optional<std::string> doubt = Doubt(row, puzzle)) {
      chunk_.AddMalformed(row, line, *doubt);
    } else {
      puzzle.AddTo(chunk_, row, line);
      if (reads_labels_) AddLabels(puzzle);
    }
    return true;
  }

  // Whether, under a header, a row that starts like a comment has its puzzle in the right column.
  bool HasIdLikeComment(std::string_view trimmed, const Find& puzzle) const {
    const bool meant = puzzle.kind != Find::kBroken || ResemblesPuzzleRow(puzzle.text);
    return !layout_.header.empty() && meant &&
           (puzzle.text.data() - trimmed.data() > 2 || layout_.puzzle.first > 0);
  }

  // Whether a row without a puzzle should have had one, or is a title.
  bool IsDataRow(std::string_view row, bool begun) {
    const std::string_view trimmed = Trim(row);
    if (!fields_.empty() && !IsComment(trimmed) && IsComment(fields_[0].text) &&
        FilledWidth(fields_) == 1 && !ResemblesPuzzleRow(trimmed)) {
      return false;  // a comment that a spreadsheet put in quotes
    }
    if (!layout_.header.empty() && begun) return true;
    if (trimmed == "malformed") return true;  // as `convert` writes it
    const GridLine& line = classifier_.Classify(row, layout_.frame);
    if (line.kind == GridLine::kWhole || !FindGridLikeWord(row).empty()) return true;
    if (line.kind == GridLine::kGap || (line.kind == GridLine::kRow && !line.worded)) return false;
    if (begun && row.find('\n') != kNowhere) return true;

    const Fields& parts = layout_.separator == '\0' && layout_.wordy ? SplitRow(row, ' ') : fields_;
    const auto filled = std::ranges::count_if(parts, [](auto& part) { return !part.text.empty(); });
    const bool figures = std::ranges::all_of(
        parts, [](const Field& part) { return part.text.empty() || HasDigit(part.text); });
    const bool columns = OneOf(layout_.separator, ",;\t|");
    if (columns && figures && parts.size() > 1 && parts.size() >= layout_.names.size() &&
        filled + 1 >= std::ssize(parts)) {
      return true;
    }
    if (!begun) return false;
    if (filled > 1 && (columns || figures)) return true;

    // What is left of a puzzle that was cut short.
    if (layout_.puzzle.first >= std::ssize(fields_)) return false;
    const std::string_view text = fields_[layout_.puzzle.first].text;
    return std::ranges::all_of(text, IsCell) && HasDigit(text) &&
           (text.size() > 11 || CountOf('.', text) > 2);
  }

  std::string ExplainRow(const Find& broken) {
    if (!ResemblesPuzzleRow(broken.text) &&
        AnyOtherField([](const Find& find, int /*field*/) { return find.IsPuzzle(); })) {
      return "the grid is not in the file's column of puzzles";
    }
    return broken.fault;
  }

  // Why a row with a good puzzle in its column may still not be what it seems.
  std::optional<std::string> Doubt(std::string_view row, const Find& puzzle) {
    if (layout_.puzzle.fields > 1 && CellsMayHaveShifted()) {
      return absl::StrCat("it has ", fields_.size(), " fields, not ", layout_.width,
                          ", so its cells may have shifted");
    }
    if (puzzle.IsComplete() && MayBeLabel(puzzle)) {
      return "a complete grid stands where the other rows have their puzzle";
    }
    if (row.size() > LongestPlainRow(layout_) && HasStrayPuzzle(puzzle)) {
      return "a second puzzle stands outside the file's columns";
    }
    if (row.find('\n') != kNowhere && SwallowsRow(row, puzzle)) {
      return "its quotes run over a line break and take in another row";
    }
    return std::nullopt;
  }

  bool CellsMayHaveShifted() const {
    const auto count = std::ssize(fields_);
    if (count <= std::max(layout_.width, layout_.puzzle.end()))
      return count < layout_.width && layout_.cells_follow;
    const std::string_view next = fields_[layout_.puzzle.end()].text;
    return next.empty() ? (layout_.frame.blanks & kEmptyBlank) != 0 : CellOf(next).has_value();
  }

  bool MayBeLabel(const Find& grid) {
    const auto is_label = [&](int field) {
      return std::ranges::any_of(layout_.labels, [&](Column c) { return c.Covers(field); });
    };
    if (AnyOtherField([&](const Find& other, int field) {
          return other.IsPuzzle() && Related(other.grid, grid.grid) &&
                 (!layout_.column_named || is_label(field));
        })) {
      return true;
    }
    if (layout_.puzzle.fields > 1) {
      const auto cells = std::ranges::count_if(
          fields_, [](const Field& field) { return CellOf(field.text).has_value(); });
      if (cells > kCells * std::ssize(layout_.grids) + 9) return true;  // of a damaged puzzle
    }
    // Without its puzzle, a row's label moves up.
    if (layout_.labels.empty() || layout_.frame.blanks == 0) return false;
    const Column label = layout_.labels[0];
    if (label != layout_.puzzle) return label.first >= std::ssize(fields_);
    return ReadColumn(fields_, label, others_).finds().size() < 2;
  }

  // A header accounts for its fields, unless the row has more than it.
  bool HasStrayPuzzle(const Find& puzzle) {
    if (!layout_.header.empty() && FilledWidth(fields_) <= layout_.names.size()) return false;
    return AnyOtherField([&](const Find& other, int field) {
      const bool expected =
          std::ranges::any_of(layout_.grids, [&](Column c) { return c.Covers(field); });
      if (other.kind != Find::kBroken) return !expected && !Related(other.grid, puzzle.grid);
      const std::size_t cells = std::ranges::count_if(FindGridLikeWord(other.text), IsCell);
      return cells >= (expected ? 2 * kCells : kCells);
    });
  }

  // Two stray quotes, such as ditto marks, look like one field over several lines.
  bool SwallowsRow(std::string_view row, const Find& puzzle) {
    while (!row.empty()) {
      const Fields fields = SplitRow(TakeLine(row), layout_.separator);
      const Find& other = ReadColumn(fields, layout_.puzzle, others_).Puzzle();
      if (fields.size() > 1 && other.IsPuzzle() && other.text.data() != puzzle.text.data() &&
          other.text.size() == fields[layout_.puzzle.first].text.size()) {
        return true;
      }
    }
    return false;
  }

  template <class Test>
  bool AnyOtherField(Test test) {
    for (int field = 0; field < std::ssize(fields_); ++field) {
      const auto spread = std::ranges::find(layout_.grids, Column{field, kCells});
      const Column column = spread != layout_.grids.end() ? *spread : Column{field};
      field = column.end() - 1;
      if (layout_.puzzle.Covers(column.first)) continue;
      for (const Find& find : ReadColumn(fields_, column, others_).finds()) {
        if (test(find, column.first)) return true;
      }
    }
    return false;
  }

  void AddLabels(const Find& puzzle) {
    for (const Column column : layout_.labels) {
      const Contents& contents = ReadColumn(fields_, column, others_);
      const bool none = column == layout_.puzzle && puzzle.IsPuzzle() && !contents.Solution();
      Label label = none ? Label() : contents.AsLabel();
      if (column.first < std::ssize(layout_.names)) label.Named(layout_.names[column.first]);
      chunk_.AddLabel(label);
    }
  }

  const Layout& layout_;
  Chunk& chunk_;
  bool reads_labels_;
  Fields fields_;
  GridFinder finder_;  // of the puzzle, which lasts while others_ reads the other fields
  GridFinder others_;
  LineClassifier classifier_;
  GridScanner scanner_;
};

}  // namespace

absl::StatusOr<std::size_t> ParseRows(const Passage& passage, const Input& input, Chunk& chunk) {
  return RowParser(input, chunk).Parse(passage);
}

}  // namespace ninefold
