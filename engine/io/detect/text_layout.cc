// Chooses among the layouts of plain text: a table, a puzzle on each line, or grids with titles.
// They are tried from the strictest. A looser one must account for all that the stricter saw, and
// make puzzles of more of it, so that it cannot win by skipping a broken row.
#include <algorithm>
#include <map>
#include <optional>

#include "engine/core/errors.h"
#include "engine/core/text.h"
#include "engine/io/detect/columns.h"
#include "engine/io/detect/reading.h"
#include "engine/io/text/frame.h"
#include "engine/io/text/resemblance.h"
#include "engine/io/text/row_splitter.h"
#include "engine/io/text/whole_grids.h"

namespace ninefold {
namespace {

struct Separators {
  char beside_puzzles = '\0';  // in most rows
  char of_header = '\0';       // of the last line above them that could be one
  bool names_puzzle = false;   // that line starts with a name for puzzles
};

Separators FindSeparators(std::string_view text, const Notation& notation) {
  constexpr int kVotesEnough = 64;
  Separators found;
  std::map<char, int> votes;
  for (int grids = 0, names = 0; !text.empty() && grids < kVotesEnough;) {
    const std::string_view padded = TakeLine(text);  // tabs around it may be empty cells
    if (HasDeletions(padded)) return {};
    const std::string_view line = Trim(padded);
    const std::string_view grid = FindGridLikeWord(line, notation);
    // A line that starts like a comment may also end a quoted field.
    const bool comment = IsComment(line) && CountOf('"', line) % 2 == 0;
    const char separator = SeparatorOf(padded, notation);
    if (separator != '\0' && (!comment || StartsWithId(line))) ++votes[separator];
    grids += !comment && (!grid.empty() || separator != '\0') ? 1 : 0;
    const std::size_t at = grids == 0 && names == 0 ? line.find_first_of(",;\t") : kNowhere;
    if (at == kNowhere || comment) continue;
    const TextFields fields = SplitRow(line, line[at]);
    found.of_header = line[at];
    found.names_puzzle = IsPuzzleName(fields[0].text);
    names = std::ranges::count_if(fields, [](const TextField& field) {
      return IsPuzzleName(field.text) || IsLabelName(field.text);
    });
  }
  const auto most = std::ranges::max_element(votes, {}, [](const auto& v) { return v.second; });
  if (most != votes.end()) found.beside_puzzles = most->first;
  return found;
}

class TextDetector {
 public:
  TextDetector(const TextSlice& sample, const Input& input, Layout base)
      : sample_(sample), input_(input), base_(std::move(base)) {
    base_.frame.full_stop = HasFullStops(sample.text);
  }

  absl::StatusOr<Reading> Detect() const {
    NINEFOLD_ASSIGN_OR_RETURN(const LayoutChoice choice, ParseLayout(input_.layout));
    if (choice.kind == Layout::kRows) return AsRows(choice.separator);
    if (choice.kind) return AsGrids(choice.frame);

    // Where prompts hold the puzzles, the separator is not the one beside them.
    const Separators separators = FindSeparators(sample_.text, base_.notation());
    if (separators.of_header != '\0' && separators.of_header != separators.beside_puzzles) {
      absl::StatusOr<Reading> table = AsRows(separators.of_header);
      const bool lone = separators.names_puzzle && separators.beside_puzzles == '\0';
      if (table.ok() && !table->layout.header.empty() && table->records() > 0 &&
          (lone || table->layout.width > 1)) {
        return table;
      }
      if (!table.ok() && separators.beside_puzzles == '\0') return table;
    }
    NINEFOLD_ASSIGN_OR_RETURN(Reading best, AsRows(separators.beside_puzzles));
    if (best.records() == 0) {
      return separators.beside_puzzles == '\0' ? AsGrids({}) : Loosen(best);
    }
    const bool settled =
        best.malformed == 0 || !input_.column.empty() || !input_.replies.empty() ||
        !best.doubt.ok() ||
        (!best.layout.header.empty() &&
         (best.layout.separator != '\0' || MeaningOf(best.layout.names[0]) == Meaning::kPuzzle));
    return settled ? best : Loosen(best);
  }

 private:
  absl::StatusOr<Reading> Loosen(Reading best) const {
    for (const bool rows : {true, false}) {
      if (rows && best.layout.separator == '\0' && best.records() > 0) continue;
      if (best.records() > 0 && (best.malformed == 0 || (!rows && best.needs_column))) break;
      absl::StatusOr<Reading> looser = rows ? AsRows('\0') : AsGrids({});
      if (!looser.ok()) continue;
      const bool accounts = looser->records() >= best.records() || best.well_formed() == 0;
      const bool better = looser->puzzles > best.puzzles && accounts &&
                          (looser->complete <= best.complete || best.well_formed() == 0);
      if (better || best.records() == 0) best = *std::move(looser);
    }
    return best;
  }

  absl::StatusOr<Reading> AsRows(char separator) const {
    const Sample sample(sample_, separator, base_.frame);
    if (sample.columns.empty()) return Reading{base_};
    Layout layout = base_;
    NINEFOLD_RETURN_IF_ERROR(SettleColumns(sample, input_, layout));
    // Where no other blank is in sight, 81 dashes are the empty grid.
    if (layout.frame.blanks == 0 && layout.width == 1) layout.frame.blanks = kRuleBlanks;
    layout.frame.mixed = true;  // if there are nine-line grids among the rows
    layout.wordy |= separator == '\0' && HasDeletions(sample_.text);
    return TryLayout(sample_, input_, std::move(layout));
  }

  absl::StatusOr<Reading> AsGrids(const std::optional<Frame>& given) const {
    Layout layout = base_;
    Frame frame = given.value_or(Frame());
    frame.full_stop = base_.frame.full_stop;
    frame.notation = base_.notation();
    const FrameChoice choice =
        given ? FrameChoice{CompleteFrame(sample_.text, sample_.first_line, frame), {}}
              : SettleFrame(sample_.text, sample_.first_line, sample_.last, frame);
    layout.frame = choice.frame;
    NINEFOLD_ASSIGN_OR_RETURN(Reading reading, TryLayout(sample_, input_, layout));
    if (choice.rivals.empty()) return reading;
    std::vector<std::string> options = {"--layout " + NameOf(layout)};
    if (!OneOf(',', options[0])) options[0] += ",between=0";
    for (const Frame& rival : choice.rivals) {
      layout.frame = rival;
      options.push_back("--layout " + NameOf(layout));
    }
    reading.doubt = FitsSeveralLayouts(options);
    return reading;
  }

  const TextSlice& sample_;
  const Input& input_;
  Layout base_;
};

}  // namespace

absl::StatusOr<Reading> DetectText(const TextSlice& sample, const Input& input, Layout base) {
  return TextDetector(sample, input, std::move(base)).Detect();
}

}  // namespace ninefold
