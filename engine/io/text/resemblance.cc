#include "engine/io/text/resemblance.h"

#include <algorithm>
#include <bitset>
#include <charconv>
#include <initializer_list>
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "engine/io/text/cells.h"
#include "engine/io/text/text.h"
#include "engine/io/text/words.h"

namespace ninefold {
namespace {

constexpr std::size_t kShortestLikeness = 45;

constexpr bool EndsWord(char c) {
  return IsSpace(c) || c == ',' || c == ';' || c == ':' || c == '|' || c == '"' || c == '\'' ||
         c == '#' || c == '[' || c == ']' || c == '=';
}

struct Census {
  std::size_t cells = 0;
  std::size_t digits = 0;
  std::size_t others = 0;  // neither cells nor separators
  std::bitset<256> kinds;  // of those others

  explicit Census(std::string_view text) {
    for (const char c : text) {
      if (IsCell(c)) {
        ++cells;
        digits += IsDigit(c) ? 1 : 0;
      } else if (!EndsWord(c)) {
        ++others;
        kinds.set(static_cast<unsigned char>(c));
      }
    }
  }
};

// Whether the word is 81 characters of about ten kinds, such as letters or full-width digits.
bool HasTenSymbols(std::string_view word) {
  std::set<std::string_view> kinds;
  int symbols = 0;
  for (; !word.empty(); ++symbols) kinds.insert(TakeCharacter(word));
  return symbols == kCells && kinds.size() >= 8 && kinds.size() <= 11;
}

// The start of a puzzle has far more blanks than a long id has zeros.
bool IsCutShort(std::string_view word) {
  constexpr std::size_t kShortest = 24;
  if (word.size() < kShortest || !std::ranges::all_of(word, IsCell)) return false;
  const std::size_t givens = std::ranges::count_if(word, IsGiven);
  return givens >= 3 && 5 * givens <= 3 * word.size() && !IsDecorated(word);
}

// The cells in the longest stretch of words that are each one cell, a box's three or a row's nine.
// One other word may stand in it.
int LongestStretch(std::string_view line) {
  int longest = 0;
  int cells = 0;
  int size = 0;
  bool interrupted = false;
  for (const auto* begin = line.begin(); begin != line.end();) {
    const auto* const end = std::find_if(begin, line.end(), EndsWord);
    const std::string_view word(begin, end);
    begin = std::find_if_not(end, line.end(), EndsWord);
    const bool group = (word.size() == 3 || word.size() == 9) && std::ranges::all_of(word, IsCell);
    const int own = CellOf(word) ? 1 : group ? static_cast<int>(word.size()) : 0;
    if (own > 0 && own == size) {
      cells += own;
    } else if (cells <= size || std::exchange(interrupted, true)) {
      cells = size = own;
      interrupted = false;
    }
    longest = std::max(longest, cells);
  }
  return longest;
}

// Whether the characters are digits, letters and a puzzle's share of blanks.
bool HasBlanksAmongSymbols(std::string_view text, std::string_view blanks) {
  const auto is_symbol = [](char c) { return IsBlank(c) || absl::ascii_isalnum(c); };
  const std::size_t count = std::ranges::count_if(text, [&](char c) { return OneOf(c, blanks); });
  return 4 * count >= text.size() && count + 2 <= text.size() &&
         std::ranges::all_of(text, is_symbol);
}

}  // namespace

// The shares are strict enough that a hexadecimal hash does not pass.
bool ResemblesGrid(std::string_view word) {
  constexpr std::size_t kLongest = 4 * kCells;  // in the longest characters of UTF-8
  if (word.size() < kShortestLikeness) return IsHugeNumber(word) || IsCutShort(word);
  if (OtherSide(word)) return true;
  const Census census(word);
  if (census.cells == kCells && word.size() == kCells) return true;
  if (word.size() > kLongest) return census.others <= 2 && census.digits >= 16;
  if (census.others > 12 && HasTenSymbols(word)) return true;
  if (census.digits < 8) {  // a sparse grid, or a title between dashes
    const std::size_t dots = CountOf('.', word);
    const bool about_81 = census.cells >= 78 && census.cells <= 84;
    return census.others <= 2 &&
           (census.digits > 0 ? about_81 || dots > 40 : about_81 && dots > 40);
  }
  if (census.others <= 2) return true;
  const bool about_81 = census.cells + census.others >= 72 && census.cells + census.others <= 90;
  return (about_81 && census.others <= 12) || (census.digits >= 16 && census.kinds.count() <= 3);
}

std::string_view FindGridLikeWord(std::string_view line) {
  for (const auto* begin = line.begin(); begin != line.end();) {
    const auto* const end = std::find_if(begin, line.end(), EndsWord);
    if (ResemblesGrid({begin, end})) return {begin, end};
    begin = std::find_if_not(end, line.end(), EndsWord);
  }
  return {};
}

bool ResemblesPuzzleRow(std::string_view line) {
  if (!FindGridLikeWord(line).empty()) return true;
  if (line.size() < kShortestLikeness) return false;
  if (line.find("\\n") != kNowhere && !IsPlain(line))
    return true;  // its line breaks are written out
  const Census census(line);
  const std::size_t most_cells = census.cells + census.others / 2;  // a blank may be a word
  if (census.digits >= 3 && most_cells >= 54 && LongestStretch(line) >= 54) return true;
  if (census.digits < 17 || census.others > 9) return false;
  const bool spaces_for_blanks = census.others == 0 && line.size() >= 60 && line.size() <= 90 &&
                                 census.cells + CountOf(' ', line) == line.size();
  return spaces_for_blanks || (census.cells >= 70 && census.cells <= 92);
}

bool IsRemark(std::string_view line) {
  if (!StartsWithId(line)) return IsComment(line);
  constexpr std::size_t kLongestId = 8;
  const auto* const end = std::find_if(line.begin() + 1, line.end(), EndsWord);
  const bool id = end - line.begin() <= static_cast<int>(kLongestId) ||
                  FindGridLikeWord(line).data() > &line[1];
  const std::string_view rest(end, line.end());
  return !id || rest.empty() || !(OneOf(rest[0], ",;\t") || ResemblesPuzzleRow(rest));
}

std::string ExplainText(std::string_view text) {
  const std::string_view word = FindGridLikeWord(text);
  if (IsHugeNumber(word)) {
    return absl::StrCat("a spreadsheet turned the puzzle into the number ", Excerpt(text),
                        ", and its digits are lost");
  }
  const auto* const stray = std::find_if_not(text.begin(), text.end(), IsCell);
  if (stray == text.end()) {
    return absl::StrCat(text.size(), text.size() == 1 ? " cell" : " cells", ", not 81");
  }
  if (!ResemblesPuzzleRow(text)) return absl::StrCat(Excerpt(text), " is not a puzzle");
  if (!word.empty() && word.size() < text.size() && word.size() != kCells) return ExplainText(word);
  if (const Census census(text); word.empty() && census.cells != kCells) {
    const int cells = census.others > 9 ? LongestStretch(text) : static_cast<int>(census.cells);
    return absl::StrCat("about ", cells, " cells, not 81");
  }
  std::string_view rest(stray, text.end());
  return absl::StrCat(Excerpt(TakeCharacter(rest)), " at position ", stray - text.begin() + 1,
                      " is neither a digit nor a blank");
}

bool IsPlain(std::string_view line) {
  constexpr int kMostCells = 53;
  if (EqualsIgnoringCase(Trim(line), "[State]")) return false;  // SadMan's game in progress
  if (line.size() < 16) return true;
  if (OtherSide(line)) return false;
  if (line.size() <= kMostCells) return true;
  std::vector<Word> words;
  SplitWords(line, words);
  int cells = 0;
  int givens = 0;
  for (const Word& word : words) {
    if (word.cells != 1 && word.cells != 3 && word.cells != 9) continue;
    cells += word.cells;
    givens += static_cast<int>(std::ranges::count_if(word.text, IsGiven));
  }
  const std::size_t separators =
      std::max({CountOf(',', line), CountOf(';', line), CountOf('\t', line)});
  if (std::max<std::size_t>(separators, cells) >= kShortestDamagedGrid) return givens < 3;
  return cells <= kMostCells || givens < 17;
}

std::optional<int> OtherSide(std::string_view text) {
  text = Trim(text);
  if (text.size() < 16 || OneOf('\n', text)) return std::nullopt;
  int words = 0;
  int blanks = 0;
  std::size_t longest = 0;
  for (const auto* begin = std::find_if_not(text.begin(), text.end(), EndsWord);
       begin != text.end(); ++words) {
    const auto* const end = std::find_if(begin, text.end(), EndsWord);
    longest = std::max<std::size_t>(longest, end - begin);
    blanks += end - begin == 1 && IsBlank(*begin) ? 1 : 0;
    begin = std::find_if_not(end, text.end(), EndsWord);
  }
  for (const int side : {16, 25}) {
    const bool spaced = longest <= 2 && blanks >= 3 && blanks < words;
    if (spaced && (words == side || words == side * side)) return side;
    if (std::ssize(text) == side * side && HasBlanksAmongSymbols(text, kBlanks)) return side;
    const bool letters = std::ranges::any_of(text, [](char c) { return absl::ascii_isupper(c); });
    if (std::ssize(text) == side && letters && HasBlanksAmongSymbols(text, ".")) return side;
  }
  return std::nullopt;
}

std::string ExplainSide(int side) {
  return absl::StrCat("it holds a ", side, "x", side, " puzzle; only 9x9 is read");
}

bool StartsLikeJson(std::string_view line) {
  const std::size_t open = line.find_first_not_of(" \t[{");
  if (open == kNowhere || line[open] != '"') return false;
  if (open > 0 && line[open - 1] == '[') return true;
  const std::size_t close = line.find('"', open + 1);
  return close < open + kCells && line.substr(close).starts_with("\":") &&
         (open > 0 || line.substr(close).starts_with("\": "));
}

bool IsMissing(std::string_view text) {
  text = Trim(text);
  const std::optional<Cell> cell = CellOf(text);
  return text.empty() || (cell && cell->blank == kWordBlank) || EqualsIgnoringCase(text, "N/A") ||
         text == "#N/A" || text == "NULL" || text == "none";
}

bool IsNumber(std::string_view text) {
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  if (text.empty() || !(IsDigit(text[0]) || text[0] == '.')) return false;
  double number = 0;
  return std::from_chars(text.data(), text.data() + text.size(), number).ptr == text.end();
}

}  // namespace ninefold
