// Reads a table, a puzzle on each line, or grids with titles. A row gives the puzzle in the
// layout's column and no other. If it has none there, or signs of one more, it is malformed.
#include <algorithm>
#include <optional>

#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "engine/core/text.h"
#include "engine/io/parse.h"
#include "engine/io/text/common_rows.h"
#include "engine/io/text/grid_scanner.h"
#include "engine/io/text/resemblance.h"
#include "engine/io/text/row_splitter.h"
#include "engine/io/text/whole_grids.h"

namespace ninefold {
namespace {

bool HasDigit(std::string_view text) { return std::ranges::any_of(text, IsDigit); }

// Whether a field starts a list that goes on in the next ones.
bool OpensList(std::string_view text) {
  return text.starts_with('[') && CountOf('[', text) > CountOf(']', text);
}

// Takes a step, and adds what it found or skipped. False if it stopped.
bool AddNextGrid(GridScanner& scanner, RecordBuilder& builder) {
  const GridScanner::Step step = scanner.Next();
  if (step == GridScanner::kSkipped) builder.chunk().CountSkipped(1);
  if (step == GridScanner::kFound) builder.AddLoose(scanner.finds(), scanner.found_line());
  return step != GridScanner::kStopped;
}

class RowParser {
 public:
  RowParser(const Input& input, Chunk& chunk)
      : layout_(chunk.layout()),
        input_(input),
        chunk_(chunk),
        builder_(input, chunk),
        common_rows_(builder_),
        splitter_(layout_, input, true, chunk),
        scanner_(layout_.frame) {}

  absl::StatusOr<std::size_t> Parse(const TextSlice& slice) {
    std::string_view text = slice.text;
    for (std::uint64_t line = slice.first_line; !text.empty();) {
      TakeBareLines(builder_, text, line);
      common_rows_.Take(text, line);
      const std::optional<std::size_t> length = RowLength(text, layout_.separator, slice.last);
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
      scanner_.Start(text, line, slice.last);
      if (!AddNextGrid(scanner_, builder_)) break;
      NINEFOLD_RETURN_IF_ERROR(
          CheckIsText({text.begin(), scanner_.rest().begin()}, layout_.file, line));
      text = scanner_.rest();
      line = scanner_.line();
    }
    return slice.text.size() - text.size();
  }

 private:
  // False if it is not one of the table's rows.
  bool TakeRow(std::string_view row, std::uint64_t line) {
    const std::string_view trimmed = Trim(row);
    const bool headed = !layout_.header.empty();
    if (headed && EqualsIgnoringCase(trimmed, Trim(layout_.header))) return true;
    if (trimmed.empty()) return true;
    const bool lesson = common_rows_.WantsLesson() && line >= layout_.first_data;
    splitter_.set_keeps_places(lesson || builder_.keeps_places());
    Split(row);
    const Part& puzzle = parts_[roles_.puzzle];
    const bool meant = puzzle.contents.kind != Contents::kNothing;

    // Under a header, a row that starts like a comment may have its puzzle in the right column.
    const bool begun = line >= layout_.first_data;
    const bool has_id =
        begun && headed && meant &&
        (layout_.puzzle.first > 0 || puzzle.contents.grid->text.data() > &trimmed[0] + 2);
    if (IsRemark(trimmed) && !OneOf('\n', row) && !has_id) {
      if (headed) chunk_.CountSkipped(1);
      return headed;
    }
    const BlankSet blanks = puzzle.contents.sound ? puzzle.contents.grid->blanks : 0;
    const bool blank_is_own = (blanks & kRuleBlanks) != 0
                                  ? (blanks & layout_.frame.blanks) != 0
                                  : puzzle.contents.sound || ResemblesPuzzleRow(trimmed);
    if (!blank_is_own && IsRule(trimmed)) return headed;
    if (!puzzle.contents.sound && !IsDataRow(row, begun)) return false;

    // Among puzzles that stand alone, a line may have several.
    const auto is_grid = [](const Part& part) {
      return part.contents.sound && !part.contents.wordy;
    };
    if (separator_ != layout_.separator && roles_.puzzles > 1 &&
        std::ranges::all_of(parts_, is_grid))
      return false;

    const std::size_t faults = chunk_.faults().size();
    builder_.Add(parts_, roles_.puzzle, row, line, Fault(row));
    if (lesson && chunk_.faults().size() == faults) {
      common_rows_.Learn(row, separator_, parts_, roles_);
    }
    return true;
  }

  void Split(std::string_view row) {
    const RoleRules rules = {.table = true, .label_asked = !input_.label_column.empty()};
    separator_ = layout_.separator;
    const bool bare = separator_ == '\0' && layout_.header.empty();

    // Where the first lines were puzzles alone, a later one may have fields.
    if (bare && !layout_.wordy &&
        Trim(row).size() > ShortestDamagedGrid(layout_.notation()) * 9 / 8) {
      separator_ = SeparatorOf(row, layout_.notation());
      parts_ = separator_ != '\0' ? splitter_.SplitAt(separator_, row) : absl::Span<Part>();
      roles_ = AssignRoles(parts_, rules);
      if (roles_.puzzle >= 0 && parts_[roles_.puzzle].contents.sound) {
        for (int i = 0; i < std::ssize(parts_); ++i) {
          parts_[i].field.place = i == roles_.puzzle ? 0 : i < roles_.puzzle ? i + 1 : i;
        }
        return;
      }
      separator_ = '\0';
    }
    parts_ = splitter_.Split(row);
    roles_ = AssignRoles(parts_, rules);

    // A line with words is carried beside its puzzle, and any other is the puzzle however written.
    Part& whole = parts_[0];
    if (bare && whole.contents.sound &&
        std::ssize(whole.field.text) != whole.contents.grid->grid.size()) {
      whole.field.place = whole.contents.wordy ? 1 : 0;
      whole.field.kind = whole.contents.wordy ? Field::kText : Field::kJoined;
    }
  }

  // Whether a row without a puzzle should have had one, or is a title.
  bool IsDataRow(std::string_view row, bool begun) {
    const std::string_view trimmed = Trim(row);
    const TextFields& fields = splitter_.fields();
    if (!fields.empty() && !IsComment(trimmed) && IsComment(fields[0].text) &&
        FilledWidth(fields) == 1 && !ResemblesPuzzleRow(trimmed)) {
      return false;  // a comment that a spreadsheet put in quotes
    }
    if (!layout_.header.empty() && begun) return true;
    if (trimmed == "malformed") return true;  // as `convert` writes it
    if (!FindGridLikeWord(row, layout_.notation()).empty()) return true;
    if (layout_.notation().IsClassic()) {
      const GridLine& line = classifier_.Classify(row, layout_.frame);
      if (line.kind == GridLine::kWhole) return true;
      if (line.kind == GridLine::kGap || (line.kind == GridLine::kRow && !line.worded)) {
        return false;
      }
    } else if (layout_.separator == '\0' || IsRule(trimmed)) {
      return begun && layout_.width == 1 &&
             IsNumber(trimmed);  // else the scanner reports any cells
    }
    if (begun && row.find('\n') != kNowhere) return true;
    const TextFields& words =
        layout_.separator == '\0' && layout_.wordy ? SplitRow(row, ' ') : fields;
    const auto filled = std::ranges::count_if(words, [](auto& word) { return !word.text.empty(); });
    const bool figures = std::ranges::all_of(
        words, [](const TextField& word) { return word.text.empty() || HasDigit(word.text); });
    const bool columns = OneOf(layout_.separator, ",;\t|");
    if (columns && figures && words.size() > 1 && std::ssize(words) >= layout_.filled_width &&
        filled + 1 >= std::ssize(words)) {
      return true;
    }
    if (!begun) return false;
    if (filled > 1 && (columns || figures)) return true;

    // What is left of a puzzle that was cut short.
    const std::string_view text = TextOf(fields, {layout_.puzzle.first});
    return std::ranges::all_of(text, IsCell) && HasDigit(text) &&
           (text.size() > 11 || CountOf('.', text) > 2);
  }

  // Why the row is not what it seems. Empty if it is, or if its puzzle's own fault says it all.
  std::string Fault(std::string_view row) {
    const Contents& puzzle = parts_[roles_.puzzle].contents;
    const auto* const second = std::ranges::find_if(parts_, [&](const Part& part) {
      return &part.contents != &puzzle &&
             (puzzle.sound ? part.role == Part::kPuzzle : part.contents.kind == Contents::kOpen);
    });
    if (second != parts_.end() && puzzle.kind != Contents::kDamaged) {
      const int field =
          1 + (separator_ == layout_.separator ? splitter_.ColumnOf(*second).first
                                               : static_cast<int>(second - parts_.begin()));
      return puzzle.sound
                 ? absl::StrCat(kSecondPuzzle, " in field ", field, "; choose one with --column",
                                layout_.header.empty() ? ", or read all with --layout grids" : "")
                 : absl::StrCat("the grid is not in the file's column of puzzles; --column ", field,
                                " reads it");
    }
    if (!puzzle.sound) return "";
    if (!roles_.fault.empty()) return roles_.fault;
    for (const Part& part : parts_) {
      if (part.absent && part.field.reply) {
        return "it has no field " + ColumnName(layout_, splitter_.ColumnOf(part));
      }
    }
    if (IsOfAnotherLayout(row)) return kAnotherLayout;
    if (splitter_.overflowed()) return absl::StrCat("it has more than ", kMostFields, " fields");
    if (separator_ == ':' && HasDeletions(row)) {
      return "it has deleted candidates; --layout lines reads them";
    }
    if (CellsMayHaveShifted()) {
      return absl::StrCat("it has ", splitter_.fields().size(), " fields, not ", layout_.width,
                          ", so its cells may have shifted");
    }
    if (puzzle.kind == Contents::kComplete && LabelMayHaveMovedUp()) {
      return "a complete grid stands where the other rows have their puzzle";
    }
    if (OneOf('\n', row) && SwallowsRow(row)) {
      return "its quotes run over a line break and take in another row";
    }
    return "";
  }

  // Splitting such a row like the others may have torn its puzzle apart.
  bool IsOfAnotherLayout(std::string_view row) const {
    const bool list = !layout_.header.empty() && OpensList(splitter_.fields()[0].text);
    if (!layout_.objects && (list || StartsLikeJson(row))) return true;
    const Part& puzzle = parts_[roles_.puzzle];
    const bool has_fields = separator_ == ' ' && puzzle.contents.wordy &&
                            puzzle.field.text.find_first_of(",;") != kNowhere;
    return puzzle.contents.kind == Contents::kComplete && (has_fields || IsPieceOfRow(row));
  }

  bool CellsMayHaveShifted() const {
    const TextFields& fields = splitter_.fields();
    const auto is_loose_cell = [](const Part& part) {
      return part.field.kind == Field::kText && part.field.name.empty() &&
             CellOf(Trim(part.field.text));
    };
    const std::size_t fewest = ShortestDamagedGrid(layout_.notation());
    if (parts_.size() > fewest &&
        std::ranges::count_if(parts_, is_loose_cell) >= static_cast<int>(fewest)) {
      return true;  // they are one more grid, whole or damaged
    }
    if (layout_.puzzle.fields == 1) return false;
    if (std::ssize(fields) <= std::max(layout_.width, layout_.puzzle.end())) {
      return std::ssize(fields) < layout_.width && layout_.cells_follow;
    }
    const std::string_view next = fields[layout_.puzzle.end()].text;
    return next.empty() ? (layout_.frame.blanks & kEmptyBlank) != 0
                        : CellOf(next, layout_.notation()).has_value();
  }

  // As it does in a row without its puzzle.
  bool LabelMayHaveMovedUp() const {
    if (layout_.labels.empty() || layout_.frame.blanks == 0) return false;
    if (layout_.labels[0] == layout_.puzzle) return parts_[roles_.puzzle].contents.finds.size() < 2;
    return layout_.labels[0].first >= std::ssize(splitter_.fields());
  }

  // Two stray quotes, such as ditto marks, look like one field over several lines.
  bool SwallowsRow(std::string_view row) const {
    GridFinder finder(layout_.frame);
    while (!row.empty()) {
      const TextFields fields = SplitRow(TakeLine(row), layout_.separator);
      const std::string_view text = TextOf(fields, layout_.puzzle);
      if (fields.size() < 2 || text.size() < ShortestDamagedGrid(layout_.notation())) continue;
      const Contents other = Contents::Of(text, ReadColumn(fields, layout_.puzzle, finder));
      if (other.kind == Contents::kOpen && !other.wordy &&
          !LiesIn(text, parts_[roles_.puzzle].field.raw))
        return true;
    }
    return false;
  }

  const Layout& layout_;
  const Input& input_;
  Chunk& chunk_;
  RecordBuilder builder_;
  CommonRows common_rows_;
  RowSplitter splitter_;
  LineClassifier classifier_;
  GridScanner scanner_;

  // Of the row in hand.
  char separator_ = '\0';
  absl::Span<Part> parts_;
  Roles roles_;
};

}  // namespace

absl::StatusOr<std::size_t> ParseRows(const TextSlice& slice, const Input& input, Chunk& chunk) {
  return RowParser(input, chunk).Parse(slice);
}

absl::StatusOr<std::size_t> ParseGrids(const TextSlice& slice, const Input& input, Chunk& chunk) {
  NINEFOLD_RETURN_IF_ERROR(CheckIsText(slice.text, chunk.layout().file, slice.first_line));
  RecordBuilder builder(input, chunk);
  GridScanner scanner(chunk.layout().frame);
  scanner.Start(slice.text, slice.first_line, slice.last);
  while (AddNextGrid(scanner, builder)) continue;
  return slice.text.size() - scanner.rest().size();
}

}  // namespace ninefold
