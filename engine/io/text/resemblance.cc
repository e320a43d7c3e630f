#include "engine/io/text/resemblance.h"

#include <algorithm>
#include <bitset>
#include <charconv>
#include <cmath>
#include <initializer_list>
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "engine/core/cell_text.h"
#include "engine/core/numbers.h"
#include "engine/core/sizes.h"
#include "engine/core/text.h"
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
  static constexpr Notation kClassic;
  return FindGridLikeWord(line, kClassic);
}

bool ResemblesPuzzleRow(std::string_view line) {
  if (!FindGridLikeWord(line).empty()) return true;
  if (line.size() < kShortestLikeness) return OtherSide(line) == 4;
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
  const auto root = [](std::size_t cells) {
    const int side = static_cast<int>(std::lround(std::sqrt(cells)));
    return side >= 10 && side * side == static_cast<int>(cells) ? std::optional(side)
                                                                : std::nullopt;
  };
  if (longest <= 2 && blanks >= 3 && blanks < words) {
    return words == 16 || words == 25 ? words : root(words);
  }
  const bool letters = std::ranges::any_of(text, [](char c) { return absl::ascii_isupper(c); });
  const std::optional<AnyGrid> small = ParseGrid(text, GeometryOfBox(2, 2));
  if (small && CountGivens(*small) >= 4 && !HasConflict(*small) && !IsDecorated(text)) return 4;
  if (text.size() == 16 || text.size() == 25) {
    return letters && HasBlanksAmongSymbols(text, ".") ? std::optional<int>(text.size())
                                                       : std::nullopt;
  }
  // Several 9x9 grids may stand in one word.
  const bool several = !letters && text.size() % kCells == 0;
  return !several && root(text.size()) && HasBlanksAmongSymbols(text, kBlanks) ? root(text.size())
                                                                               : std::nullopt;
}

std::string ExplainSide(int side, Geometry own) {
  const std::string holds = absl::StrCat("it holds a ", side, "x", side, " puzzle");
  if (side > kLargestSide) return holds + ", and the largest that is read is 25x25";
  if (!GeometryOfSide(side)) return holds + ", whose boxes --box must give";
  return holds + " among " + SizeName(own) + " ones; --size any reads a file that mixes sizes";
}

bool IsWordOfSomeSize(std::string_view word) {
  const std::size_t side = std::lround(std::sqrt(word.size()));
  const auto is_symbol = [](char c) { return IsBlank(c) || absl::ascii_isalnum(c); };
  const auto is_lower = [](char c) { return absl::ascii_islower(c); };
  return side >= 4 && side * side == word.size() && std::ranges::all_of(word, is_symbol) &&
         (side > 9 || std::ranges::none_of(word, is_lower));
}

bool ResemblesGrid(std::string_view word, const Notation& notation) {
  if (notation.IsClassic()) return ResemblesGrid(word);
  const Geometry geometry = notation.any_size ? GeometryOfBox(2, 2) : notation.geometry;
  const int side = notation.any_size ? kLargestSide : geometry.side();
  const std::size_t cells = std::ranges::count_if(word, [&](char c) {
    return IsBlank(c) || (notation.DigitOf(c) != 0 && notation.DigitOf(c) <= side);
  });
  const bool blanks = std::ranges::count_if(word, IsBlank) >= std::ssize(word) / 4;
  const bool given = std::ranges::any_of(word, [](char c) { return absl::ascii_isalnum(c); });
  // A hash or an id has no share of blanks, and a rule has no given.
  if (notation.OfCells(word.size()) && !(notation.any_size && !blanks && cells < word.size())) {
    return 4 * cells >= 3 * word.size() || (blanks && IsWordOfSomeSize(word));
  }
  if (!given || IsDecorated(word)) return false;
  if (blanks && IsWordOfSomeSize(word) && std::ssize(word) != geometry.side()) return true;
  const bool near =
      8 * word.size() >= 7U * geometry.cells() && 8 * word.size() <= 9U * geometry.cells();
  return 8 * cells >= 7 * word.size() &&
         (near || (blanks && 5 * word.size() >= 3U * geometry.cells()));
}

std::string_view FindGridLikeWord(std::string_view line, const Notation& notation) {
  for (const auto* begin = line.begin(); begin != line.end();) {
    const auto* const end = std::find_if(begin, line.end(), EndsWord);
    if (ResemblesGrid({begin, end}, notation)) return {begin, end};
    begin = std::find_if_not(end, line.end(), EndsWord);
  }
  return {};
}

std::string ExplainText(std::string_view text, const Notation& notation) {
  if (notation.IsClassic() || IsHugeNumber(text)) return ExplainText(text);
  const std::string_view word = FindGridLikeWord(text, notation);
  if (!word.empty()) text = word;
  const Geometry geometry = notation.OfCells(text.size()).value_or(notation.geometry);
  if (std::ssize(text) != geometry.cells() && IsWordOfSomeSize(text) && !notation.any_size) {
    return ExplainSide(static_cast<int>(std::lround(std::sqrt(text.size()))), geometry);
  }
  const std::string symbols(notation.symbols().substr(0, geometry.side()));
  const auto* const stray = std::ranges::find_if_not(text, [&](char c) {
    return IsBlank(c) || (notation.DigitOf(c) != 0 && notation.DigitOf(c) <= geometry.side());
  });
  if (notation.any_size && std::ssize(text) != geometry.cells() && !word.empty()) {
    return absl::StrCat(text.size(), " cells, which no size of grid has");
  }
  if (stray == text.end()) {
    return absl::StrCat(Counted(text.size(), "cell"), ", not ", geometry.cells());
  }
  if (word.empty()) return absl::StrCat(Excerpt(text), " is not a puzzle");
  std::string_view rest(stray, text.end());
  return absl::StrCat(Excerpt(TakeCharacter(rest)), " at position ", stray - text.begin() + 1,
                      " is neither a blank nor one of ", symbols);
}

bool StartsLikeJson(std::string_view line) {
  const std::size_t open = line.find_first_not_of(" \t[{");
  if (open == kNowhere || line[open] != '"') return false;
  if (open > 0 && line[open - 1] == '[') return true;
  const std::size_t close = line.find('"', open + 1);
  return close < open + kCells && line.substr(close).starts_with("\":") &&
         (open > 0 || line.substr(close).starts_with("\": "));
}

bool IsPieceOfRow(std::string_view line) {
  return CountOf('"', line) % 2 == 1 && line.find_first_of(",;\t") != kNowhere;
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
