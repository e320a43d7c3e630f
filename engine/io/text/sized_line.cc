#include "engine/io/text/sized_line.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/types/span.h"
#include "engine/core/numbers.h"
#include "engine/core/text.h"
#include "engine/io/text/fields.h"
#include "engine/io/text/resemblance.h"

namespace ninefold {

bool ReadGridWord(std::string_view word, const Notation& notation, Find& find) {
  const std::optional<Geometry> geometry = notation.OfCells(word.size());
  if (!geometry) return false;
  find = {};
  find.grid = AnyGrid(*geometry);
  std::uint8_t* cell = find.grid.begin();
  for (const char c : word) {
    const int digit = notation.DigitOf(c);
    const bool given = digit != 0 && digit <= geometry->side();
    if (!given && !IsBlank(c)) return false;
    find.blanks |= given ? 0 : BlankOf(c);
    *cell++ = given ? digit : 0;
  }
  find.text = word;
  if (std::popcount(find.blanks) <= 1) return true;
  std::vector<Cell> cells;
  for (const char& c : word) {
    const std::uint8_t digit = find.grid[static_cast<int>(cells.size())];
    cells.push_back({{&c, 1}, digit, digit == 0 ? BlankOf(c) : BlankSet{0}});
  }
  find = Find::Of(cells, *geometry);
  return true;
}

SizedLine& SizedLineReader::Read(std::string_view line, const Notation& notation, bool prose) {
  notation_ = &notation;
  geometry_ = notation.geometry;
  prose_ = prose;
  line_ = {};
  line_.kind = KindOf(WithoutMark(line));
  bool empty = true;
  for (const Cell& cell : line_.cells) {
    line_.blanks |= cell.blank;
    empty &= cell.digit == 0;
  }
  for (const Find& find : line_.wholes) {
    line_.blanks |= find.blanks;
    empty &= find.kind == Find::kGrid && IsEmpty(find.grid);
  }
  line_.doubtful = empty && line_.blanks != 0 && (line_.blanks & ~kRuleBlanks) == 0;
  return line_;
}

SizedLine::Kind SizedLineReader::KindOf(std::string_view padded) {
  const std::string_view trimmed = Trim(padded);
  if (trimmed.empty() && !OneOf('\t', padded)) return SizedLine::kGap;
  if (IsRemark(trimmed) &&
      !(StartsWithId(trimmed) && !FindGridLikeWord(trimmed.substr(2), *notation_).empty())) {
    return SizedLine::kComment;
  }
  if (IsRule(trimmed) && OneOf('+', trimmed) && !OneOf('.', trimmed)) return SizedLine::kGap;
  SplitWords(padded, words_);
  if (FindGridWords()) return SizedLine::kWhole;
  const std::string_view line = padded.substr(0, std::min(padded.find('#', 1), padded.find("//")));
  if (ReadFields(line)) return line_.wholes.empty() ? SizedLine::kRow : SizedLine::kWhole;
  SplitWords(line, words_);
  for (const int width : {1, geometry_.side(), geometry_.box_columns, geometry_.box_rows}) {
    std::vector<CellRun> runs = RunsOf(width);
    std::erase_if(runs, [&](const CellRun& run) { return IsCutOut(run, width); });
    for (const CellRun& run : runs) TakeGrids(run.cells);
    if (!line_.wholes.empty()) return SizedLine::kWhole;
    std::erase_if(runs,
                  [&](const CellRun& run) { return std::ssize(run.cells) < geometry_.side(); });
    if (runs.size() != 1 || std::ssize(runs[0].cells) != geometry_.side()) continue;
    const CellRun& run = runs[0];
    line_.worded = run.words < words_.size();
    // A sentence may have a number, or a word, of that many cells.
    const bool ends_line = run.first_word + run.words == words_.size();
    const bool named = run.first_word == 0 || words_[run.first_word - 1].labels;
    if (line_.worded && run.words == 1 && !(named && ends_line)) continue;
    line_.cells = run.cells;
    return SizedLine::kRow;
  }
  return Resemblance(padded);
}

bool SizedLineReader::FindGridWords() {
  for (const Word& word : words_) {
    std::string_view text = word.text;
    // In a sentence, its punctuation or Markdown may touch the grid.
    for (const char mark : {'.', '?', '*', '_'}) {
      const std::size_t first = text.find_first_not_of(mark);
      if (!prose_ || first == kNowhere || std::ssize(text) <= geometry_.cells()) break;
      const std::string_view inner = text.substr(first, text.find_last_not_of(mark) + 1 - first);
      if (!OneOf(mark, inner)) text = inner;
      if (mark == '.' && std::ssize(text) == geometry_.cells() + 1 && text.ends_with('.')) {
        text.remove_suffix(1);
      }
    }
    if (Find find; ReadGridWord(text, *notation_, find)) {
      line_.wholes.push_back(std::move(find));
    } else if (ResemblesGrid(text, *notation_)) {
      line_.wholes.push_back(Find::Broken(geometry_, ExplainText(text, *notation_), text, true));
      line_.wholes.back().other_size =
          IsWordOfSomeSize(text) && std::ssize(text) != geometry_.cells();
    }
  }
  return !line_.wholes.empty();
}

// Only for a line in which an empty field is a blank.
bool SizedLineReader::ReadFields(std::string_view line) {
  const std::size_t at = line.find_first_of(",;\t|");
  if (at == kNowhere) return false;
  if (line.ends_with('\r')) line.remove_suffix(1);
  TextFields fields = SplitRow(line, line[at]);
  if (line[at] == '|' && std::ssize(fields) == geometry_.side() + 2) {  // a border on each side
    fields = {fields.begin() + 1, fields.end() - 1};
  }
  const std::size_t filled = FilledWidth(fields);
  const std::size_t wanted =
      static_cast<int>(filled) <= geometry_.side() && std::ssize(fields) != geometry_.cells()
          ? geometry_.side()
          : geometry_.cells();
  if (fields.size() < wanted || filled > wanted) return false;
  std::vector<Cell> cells;
  for (const TextField& field : absl::MakeConstSpan(fields).first(wanted)) {
    const std::optional<Cell> cell = CellOfField(field.with_spaces, *notation_);
    if (!cell) return false;
    cells.push_back(*cell);
  }
  // A sheet pads a title such as "16" to its full width, which is no row of a grid that writes out
  // its blanks. The scanner sees to that.
  if (std::ranges::count(cells, kEmptyBlank, &Cell::blank) == 0) return false;
  if (!TakeGrids(cells)) line_.cells = std::move(cells);
  return true;
}

std::vector<SizedLineReader::CellRun> SizedLineReader::RunsOf(int width) const {
  std::vector<CellRun> runs;
  bool open = false;
  for (std::size_t i = 0; i < words_.size(); ++i) {
    const Word& word = words_[i];
    const bool bracket = word.opens || (i > 0 && words_[i - 1].closes > 0);
    const bool row_ended = open && std::ssize(runs.back().cells) % geometry_.side() == 0;
    if (!open || (bracket && !row_ended)) runs.push_back({i, 0, {}});
    open = !word.labels && ReadWord(word, width, runs.back().cells);
    runs.back().words += open ? 1 : 0;
  }
  return runs;
}

// In a larger grid, the cells between two of its higher digits make a run too.
bool SizedLineReader::IsCutOut(const CellRun& run, int width) const {
  const auto is_cells = [width](const Word& word) {
    return word.cells == 1 || word.cells == width;
  };
  const auto goes_on = [&](auto word, auto end) {
    return end - word >= 3 && std::ssize(word[0].text) <= 3 * width && !word[0].labels &&
           is_cells(word[1]) && is_cells(word[2]);
  };
  const auto first = words_.begin() + run.first_word;
  const auto end = first + run.words;
  return first != end && ((!first->opens && goes_on(std::reverse_iterator(first), words_.rend())) ||
                          (end[-1].closes == 0 && goes_on(end, words_.end())));
}

bool SizedLineReader::ReadWord(const Word& word, int width, std::vector<Cell>& cells) const {
  if (width > 1 && std::ssize(word.text) != width) return false;
  const std::size_t before = cells.size();
  for (int i = 0; i < width; ++i) {
    const std::optional<Cell> cell =
        CellOf(width == 1 ? word.text : word.text.substr(i, 1), *notation_);
    if (!cell) {
      cells.resize(before);
      return false;
    }
    cells.push_back(*cell);
  }
  return true;
}

bool SizedLineReader::TakeGrids(absl::Span<const Cell> cells) {
  if (cells.empty() || cells.size() % geometry_.cells() != 0) return false;
  for (; !cells.empty(); cells.remove_prefix(geometry_.cells())) {
    line_.wholes.push_back(Find::Of(cells.first(geometry_.cells()), geometry_));
  }
  return true;
}

SizedLine::Kind SizedLineReader::Resemblance(std::string_view padded) {
  const std::string_view line = Trim(padded);
  if (IsRule(line) && !OneOf('.', line)) return SizedLine::kGap;
  if (IsDecorated(line)) return SizedLine::kTitle;
  // What could be cells in some notation, and the first of them that is none in this.
  int tokens = 0;
  int characters = 0;
  bool only_cells = true;
  std::string_view stray;
  const auto is_symbol = [&](char c) { return IsCell(c) || notation_->DigitOf(c) != 0; };
  const bool spaced = 2 * std::ssize(words_) > geometry_.side();
  for (const Word& word : words_) {
    const bool token = word.text.size() == 1 || (word.text.size() == 2 && IsNumber(word.text)) ||
                       CellOf(word.text, *notation_);
    const bool group =
        std::ranges::all_of(word.text, is_symbol) && std::ranges::any_of(word.text, IsCell);
    only_cells &= token || group;
    tokens += token ? 1 : 0;
    characters += group ? static_cast<int>(word.text.size()) : token ? 1 : 0;
    for (std::size_t i = 0; i < (spaced ? 1 : word.text.size()) && stray.empty(); ++i) {
      const std::string_view symbol = spaced ? word.text : word.text.substr(i, 1);
      if (!CellOf(symbol, *notation_)) stray = symbol;
    }
  }
  const int cells = tokens == std::ssize(words_) || (spaced && !only_cells) ? tokens : characters;
  const std::string symbols(notation_->symbols().substr(0, geometry_.side()));
  const std::string stray_fault =
      absl::StrCat("has ", Excerpt(stray), ", which is neither a blank nor one of ", symbols);
  if (5 * cells >= 3 * geometry_.cells() && cells > 2 * geometry_.side() &&
      10 * tokens >= 9 * std::ssize(words_)) {
    const std::string fault =
        cells == geometry_.cells() && !stray.empty()
            ? "it " + stray_fault
            : absl::StrCat("about ", cells, " cells, not ", geometry_.cells());
    line_.wholes.push_back(Find::Broken(geometry_, fault, line, true));
    return SizedLine::kWhole;
  }
  const bool one_word_off =
      spaced && std::ssize(words_) == geometry_.side() && tokens + 1 == geometry_.side();
  if (!only_cells && !one_word_off) {
    if (prose_ || (IsPlain(line) && !ResemblesPuzzleRow(line))) return SizedLine::kTitle;
    line_.wholes.push_back(Find::Broken(geometry_, kAnotherLayout, line, true));
    return SizedLine::kWhole;
  }
  const bool as_many = one_word_off || cells == geometry_.side();
  line_.fault = as_many && !stray.empty()
                    ? stray_fault
                    : absl::StrCat("has ", Counted(cells, "cell"), ", not ", geometry_.side());
  // A sheet has its titles in the first field.
  const auto separators = std::ranges::count_if(padded, [](char c) { return OneOf(c, ",;\t"); });
  const bool in_fields = separators >= geometry_.side() - 1 &&
                         (words_.size() != 1 || words_[0].text.data() != padded.data());
  const bool few = words_.size() <= 3 && cells <= std::max(2, geometry_.side() / 2) &&
                   !OneOf('.', line) && !in_fields;
  return few ? SizedLine::kNumbers : SizedLine::kBroken;
}

}  // namespace ninefold
