#include "engine/io/text/resemblance.h"

#include <algorithm>
#include <bitset>
#include <charconv>
#include <initializer_list>

#include "absl/strings/str_cat.h"
#include "engine/io/text/cells.h"
#include "engine/io/text/text.h"

namespace ninefold {
namespace {

constexpr std::size_t kShortestLikeness = 45;

constexpr bool EndsWord(char c) {
  return IsSpace(c) || c == ',' || c == ';' || c == ':' || c == '|' || c == '"' || c == '\'' ||
         c == '#';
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

bool IsAmong(std::string_view name, std::initializer_list<std::string_view> names) {
  const bool plural = name.ends_with('s') || name.ends_with('S');
  return std::any_of(names.begin(), names.end(), [&](std::string_view known) {
    return EqualsIgnoringCase(name, known) ||
           (plural && EqualsIgnoringCase(name.substr(0, name.size() - 1), known));
  });
}

}  // namespace

// The shares are strict enough that a hexadecimal hash does not pass.
bool ResemblesGrid(std::string_view word) {
  if (word.size() < kShortestLikeness || word.size() > 250) return false;
  const Census census(word);
  if (census.cells == kCells && word.size() == kCells) return true;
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
  if (line.size() < kShortestLikeness) return false;
  if (!FindGridLikeWord(line).empty()) return true;
  const Census census(line);
  if (census.digits < 17 || census.others > 9) return false;
  const bool spaces_for_blanks = census.others == 0 && line.size() >= 60 && line.size() <= 90 &&
                                 census.cells + CountOf(' ', line) == line.size();
  return spaces_for_blanks || (census.cells >= 70 && census.cells <= 92);
}

std::string ExplainText(std::string_view text) {
  const auto* const stray = std::find_if_not(text.begin(), text.end(), IsCell);
  if (stray == text.end()) {
    return absl::StrCat(text.size(), text.size() == 1 ? " cell" : " cells", ", not 81");
  }
  if (!ResemblesPuzzleRow(text)) return absl::StrCat(Excerpt(text), " is not a puzzle");
  const std::string_view word = FindGridLikeWord(text);
  if (word.size() == kCells && std::all_of(word.begin(), word.end(), IsCell)) {
    return "the grid is not in the file's puzzle column; --column chooses another";
  }
  if (!word.empty() && word.size() < text.size() && Census(word).cells > 70)
    return ExplainText(word);
  return absl::StrCat(Excerpt({stray, 1}), " at position ", stray - text.begin() + 1,
                      " is neither a digit nor a blank");
}

bool IsPuzzleName(std::string_view name) {
  return IsAmong(name, {"puzzle", "quiz", "quizzes", "question", "problem", "sudoku", "grid",
                        "board", "clues", "givens", "input", "unsolved", "mission"});
}

bool IsSolutionName(std::string_view name) { return IsAmong(name, {"solution", "answer"}); }

bool IsLabelName(std::string_view name) {
  return IsSolutionName(name) || IsAmong(name, {"solved", "label", "target"});
}

bool IsNumber(std::string_view text) {
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  if (text.empty() || !(IsDigit(text[0]) || text[0] == '.')) return false;
  double number = 0;
  return std::from_chars(text.begin(), text.end(), number).ptr == text.end();
}

}  // namespace ninefold
