#include "engine/io/text/grid_line.h"

#include <algorithm>
#include <bit>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "engine/core/numbers.h"
#include "engine/core/text.h"
#include "engine/io/text/resemblance.h"
#include "engine/io/text/separated.h"
#include "engine/io/text/whole_grids.h"

namespace ninefold {
namespace {

constexpr std::string_view kCellSeparators = ",;\t|!\xE2";

// The characters of a line that are not separators.
struct Symbols {
  int cells = 0;
  int givens = 0;
  int strays = 0;
  int stray_kinds = 0;  // 0, 1, or more
  std::string_view first_stray;

  // To a row, '#' is an unknown blank.
  explicit Symbols(std::string_view line) {
    while (!line.empty()) {
      if (const int length = SeparatorLength(line); length > 0 && line[0] != '#') {
        line.remove_prefix(length);
        continue;
      }
      const std::string_view symbol = TakeCharacter(line);
      if (IsCell(symbol[0])) {
        ++cells;
        givens += IsGiven(symbol[0]) ? 1 : 0;
      } else {
        if (strays++ == 0) first_stray = symbol;
        stray_kinds = std::max(stray_kinds, symbol == first_stray ? 1 : 2);
      }
    }
  }

  bool AreRowWithUnknownBlank() const { return cells + strays == 9 && stray_kinds == 1; }
};

// Such as "Grid 12": two letters, and too few cells for anything else.
bool IsShortTitle(std::string_view line) {
  const auto is_letter = [](char c) { return absl::ascii_isalpha(c) && !OneOf(c, "nNxX"); };
  return line.size() > 1 && line.size() < 24 && is_letter(line[0]) && is_letter(line[1]) &&
         line[0] != line[1] && !OneOf('.', line) && std::ranges::count_if(line, IsCell) < 7;
}

// The one word that keeps a line of fields from being a row. Null if the line is more like a title,
// which is a longer word, or stands alone in the first field.
const Word* StrayAmongFields(std::string_view line, absl::Span<const Word> words) {
  if (std::ranges::count(words, 0, &Word::cells) != 1) return nullptr;
  const Word* const stray = std::ranges::find(words, 0, &Word::cells);
  std::string_view text = stray->text;
  const bool symbol = TakeCharacter(text) == stray->text;
  const bool placed = words.size() > 1 || stray->text.data() > line.data();
  return words.size() > 2 || (symbol && placed) ? stray : nullptr;
}

std::string NotNineCells(std::size_t cells) {
  return absl::StrCat("has ", Counted(cells, "cell"), ", not 9");
}

std::string NeitherDigitNorBlank(std::string_view stray) {
  return absl::StrCat("has ", Excerpt(stray), ", neither a digit nor a blank");
}

}  // namespace

bool GridLine::IsWeak() const {
  return (kind == kBroken && !scrap) ||
         (kind == kRow && (worded || (count == 9 && std::popcount(blanks) > 1)));
}

const GridLine& LineClassifier::Classify(std::string_view line, const Frame& frame) {
  line_.count = 0;
  line_.worded = line_.pencil = line_.spare_cells = line_.scrap = false;
  const auto* const separator =
      std::ranges::find_if(line, [](char c) { return OneOf(c, kCellSeparators); });
  line_.separator = separator != line.end() ? *separator : '\0';
  line_.fields = 0;
  wholes_.clear();
  line_.kind = KindOf(WithoutMark(line), frame);
  if (!frame.prose && IsOfAnotherLayout(line)) {
    wholes_.assign(1, Find::Broken(kAnotherLayout, line));
    line_.kind = GridLine::kWhole;
  }
  line_.blanks = 0;
  line_.empty = !line_.pencil;
  for (int i = 0; i < line_.count; ++i) {
    line_.blanks |= i < 9 ? line_.cells[i].blank : 0;
    line_.empty &= line_.cells[i].digit == 0;
  }
  return line_;
}

bool LineClassifier::IsOfAnotherLayout(std::string_view line) const {
  if (line_.kind == GridLine::kTitle) return !IsPlain(line);
  if (line_.kind != GridLine::kWhole) return false;
  return (StartsLikeJson(line) && line.find("\\n") != kNowhere) ||
         (wholes_.size() == 1 && wholes_[0].IsComplete() && IsPieceOfRow(line));
}

GridLine::Kind LineClassifier::KindOf(std::string_view line, const Frame& frame) {
  const std::string_view trimmed = Trim(line);
  if (trimmed.empty() && line.find('\t') == kNowhere) return GridLine::kGap;
  if (IsShortTitle(trimmed)) return GridLine::kTitle;
  if (line.size() < 9 && !OneOf('\t', line) && std::ranges::all_of(trimmed, IsDigit)) {
    line_.fault = NotNineCells(trimmed.size());  // unless it numbers the grid below
    return GridLine::kBroken;
  }
  const bool comment = IsComment(trimmed);
  if (comment && trimmed.size() < 2 * 9 + 9 && trimmed[0] == '#') {
    const Symbols symbols(trimmed);
    if (symbols.AreRowWithUnknownBlank() && symbols.givens > 0) return Resemblance(trimmed, {});
  }
  if (comment && IsRemark(trimmed)) return GridLine::kComment;

  const std::string_view uncommented = line.substr(0, std::min(line.find('#'), line.find("//")));
  const bool may_be_whole = trimmed.size() >= kCells;
  if (may_be_whole) {
    SplitWords(line, words_);
    if (ReadPencilRow(words_)) return GridLine::kRow;
    FindWholeGrids(line, words_, frame.full_stop, wholes_);
    if (!wholes_.empty()) return GridLine::kWhole;
  }
  if (ReadSeparated(uncommented)) return wholes_.empty() ? GridLine::kRow : GridLine::kWhole;
  if (may_be_whole && !FindGridLikeWord(line).empty()) return Resemblance(trimmed, {});
  SplitWords(uncommented, words_);
  if (ReadPencilRow(words_)) return GridLine::kRow;
  // "- - - + - - - + - - -" has nine blanks too.
  const bool drawn = uncommented.find('+') != kNowhere && IsRule(Trim(uncommented)) &&
                     uncommented.find(". .") == kNowhere;
  if (!drawn && ReadRow(words_)) return GridLine::kRow;
  // Where blanks are empty fields, the tabs around a line are no padding.
  return Resemblance((frame.blanks & kEmptyBlank) != 0 ? line : trimmed, words_);
}

bool LineClassifier::ReadSeparated(std::string_view line) {
  const std::size_t separators = ReadSeparatedCells(line, cells_);
  if (separators == 0 || cells_.size() < 9) return false;
  std::size_t filled = cells_.size();
  while (filled > 0 && cells_[filled - 1].blank == kEmptyBlank) --filled;
  if (cells_.size() == kCells && filled > 10) {
    wholes_.push_back(Find::Of(cells_));
    return true;
  }
  if (filled > 10 || (filled == 10 && cells_[0].blank == kEmptyBlank)) return false;
  line_.fields = separators + 1;
  line_.count = std::min<int>(cells_.size(), 10);
  std::copy_n(cells_.begin(), line_.count, line_.cells.begin());
  return true;
}

bool LineClassifier::ReadPencilRow(absl::Span<const Word> words) {
  const auto is_list = [](const Word& word) { return word.text.size() > 1; };
  if (words.size() != 9 || std::ranges::none_of(words, is_list)) return false;
  for (int i = 0; i < 9; ++i) {
    line_.marks[i] = CandidateList(words[i].text).value_or(0);
    if (line_.marks[i] == 0) return false;
    line_.cells[i] = {words[i].text};
  }
  line_.count = 9;
  return line_.pencil = true;
}

bool LineClassifier::ReadRow(absl::Span<const Word> words) {
  const auto take = [this](absl::Span<const Word> row) {
    Cell* next = line_.cells.data();
    for (const Word& word : row) next = ReadWord(word, next);
    line_.count = next - line_.cells.data();
    return true;
  };
  int cells = 0;
  for (absl::Span<const Word> rest = words; !rest.empty();) {
    const Run run = TakeRun(rest);
    cells += run.cells > 0 ? run.cells : kCells;
    const bool alone = run.words.size() == words.size();
    if (run.cells == 10 && run.words.size() == 10 && alone) return take(run.words);
    if (run.cells > 2 * 9) return false;
    if (run.cells != 9) continue;
    // A second row would be another grid's, drawn beside this one.
    for (absl::Span<const Word> more = rest; !more.empty();) {
      if (TakeRun(more).cells >= 9) return false;
    }
    const bool literal =
        run.words.size() > 1 && run.words.front().opens && run.words.back().closes > 0;
    line_.worded = !alone && !literal;
    const Word& first = words.front();
    const bool numbered =
        first.labels || first.closes > 0 || (first.cells == 1 && first.text.size() > 1);
    line_.spare_cells = line_.worded && !numbered && std::ranges::all_of(words, &Word::cells);
    return take(run.words);
  }
  return cells == 9 && take(words);
}

GridLine::Kind LineClassifier::Resemblance(std::string_view padded, absl::Span<const Word> words) {
  constexpr int kLongestScrap = 24;
  const std::string_view line = Trim(padded);
  const Symbols symbols(line);
  const int length = symbols.cells + symbols.strays;
  const bool only_cells = symbols.strays == 0 || (!words.empty() && line.find('#') == kNowhere &&
                                                  std::ranges::all_of(words, &Word::cells));
  const bool long_run = only_cells && symbols.cells > kLongestScrap && symbols.givens >= 3 &&
                        words.size() < 2 * kCells && words.size() >= 3 && !IsDecorated(line);
  const std::string_view word = FindGridLikeWord(line);
  const bool in_sentence = IsHugeNumber(word) && length > std::ssize(word) + 3;
  if (!in_sentence && (ResemblesPuzzleRow(line) || long_run)) {
    wholes_.push_back(Find::Broken(ExplainText(line), line));
    return GridLine::kWhole;
  }
  const bool dots = CountOf('.', line) == static_cast<std::size_t>(length) && length <= 11;
  if (IsRule(line) && (length == 0 || !dots)) return GridLine::kGap;
  if (length == 0 && line.starts_with('<')) return GridLine::kTitle;  // tags alone

  // A sheet pads a title such as "12" to its full width.
  const auto separators =
      std::ranges::count_if(padded, [](char c) { return OneOf(c, kCellSeparators); });
  line_.scrap = separators >= 2 && (words.size() > 1 || separators < 8) &&
                std::ranges::all_of(words, [](const Word& each) {
                  return each.text.size() <= 3 || each.cells == 0;
                });
  if (only_cells && words.size() <= kLongestScrap) {
    int cells = 0;
    for (const Word& each : words) cells += each.cells;
    if (ReadSeparatedCells(padded, cells_) > 0) cells = static_cast<int>(cells_.size());
    line_.fault = NotNineCells(cells);
    return GridLine::kBroken;
  }
  if (const Word* const stray = separators >= 7 ? StrayAmongFields(padded, words) : nullptr) {
    line_.scrap = true;
    line_.fault = NeitherDigitNorBlank(stray->text);
    return GridLine::kBroken;
  }
  const bool close = symbols.cells >= 7 && symbols.strays <= 3 && length <= 11;
  if (!close && !symbols.AreRowWithUnknownBlank()) return GridLine::kTitle;
  line_.fault = NeitherDigitNorBlank(symbols.first_stray);
  return GridLine::kBroken;
}

}  // namespace ninefold
