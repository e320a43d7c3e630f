#include "engine/io/detect/diagnosis.h"

#include <algorithm>
#include <map>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/io/text/cells.h"
#include "engine/io/text/resemblance.h"
#include "engine/io/text/text.h"

namespace ninefold {
namespace {

using Words = std::vector<std::string_view>;

Words WordsOf(std::string_view line) {
  Words words;
  for (const absl::string_view word :
       absl::StrSplit(ToAbsl(line), absl::ByAnyChar(" \t\r,;:|\"'[]{}"), absl::SkipEmpty())) {
    words.emplace_back(word.data(), word.size());
  }
  return words;
}

bool AllCells(std::string_view word) { return std::all_of(word.begin(), word.end(), IsCell); }

// Such as 4.3E+78, or 4,3E+78 without its first digit.
bool IsHugeNumber(std::string_view word) {
  const std::size_t e = word.find_first_of("eE");
  if (e == kNowhere || !IsNumber(word)) return false;
  const std::string_view power = word.substr(word[e + 1] == '+' ? e + 2 : e + 1);
  return power.size() == 2 && power >= "50" && power <= "80";
}

// Whether the words could be the cells of a grid of that side, written without separators.
bool FitsSide(std::string_view word, int side) {
  return std::all_of(word.begin(), word.end(), [side](char c) {
    if (side > 9) return IsBlank(c) || absl::ascii_isalnum(c);
    return IsBlank(c) || (IsDigit(c) && c - '0' <= side);
  });
}

// The side of the grid that a line is a row of, or the whole of. 0 if none but 9 fits.
int OtherSide(const Words& words) {
  std::string joined;
  for (const std::string_view word : words) joined += word;
  const bool short_words = std::all_of(words.begin(), words.end(), [](std::string_view word) {
    return word.size() == 1 || (word.size() == 2 && AllCells(word));
  });
  for (const int side : {4, 6, 16, 25}) {
    const auto is_grid = [side](std::string_view word) {
      return std::ssize(word) == side * side && FitsSide(word, side);
    };
    const bool gappy = std::any_of(joined.begin(), joined.end(), IsDigit) &&
                       (side < 9 || std::count_if(joined.begin(), joined.end(), IsBlank) >= 3);
    const bool cells =
        short_words && (std::ssize(words) == side || std::ssize(words) == side * side);
    if (!gappy) continue;
    if (std::any_of(words.begin(), words.end(), is_grid)) return side;
    if ((cells || std::ssize(joined) == side) && FitsSide(joined, side)) return side;
  }
  return 0;
}

// Nine cells to a line with several digits in some, or 729 places for a whole grid's candidates.
bool HasPencilMarks(const Words& words) {
  const auto candidates = [](std::string_view word) {
    return word.size() <= 9 && AllCells(word) && std::is_sorted(word.begin(), word.end());
  };
  const auto several = [](std::string_view word) { return word.size() > 1 && !IsBlank(word[0]); };
  if ((words.size() == 9 || words.size() == 81) &&
      std::all_of(words.begin(), words.end(), candidates)) {
    return std::any_of(words.begin(), words.end(), several);
  }
  return std::any_of(words.begin(), words.end(),
                     [](std::string_view word) { return word.size() == 729 && AllCells(word); });
}

std::optional<std::string> DiagnoseLine(std::string_view line) {
  const Words words = WordsOf(line);
  if (std::any_of(words.begin(), words.end(), IsHugeNumber)) {
    return "a spreadsheet turned the puzzles into numbers such as 4.3E+78, and their digits are "
           "lost; import the original with that column as text";
  }
  if (HasPencilMarks(words)) return "it holds pencil marks (candidates), not givens";
  const int side = OtherSide(words);
  if (side == 0) return std::nullopt;
  return absl::StrCat("it holds ", side, "x", side, " puzzles; only 9x9 is read");
}

}  // namespace

std::optional<std::string> DiagnoseEncoding(std::string_view head) {
  head = head.substr(0, 512);
  const std::size_t zeros = CountOf('\0', head);
  const bool alternating = zeros > 1 && zeros >= head.size() * 2 / 5 &&
                           zeros <= head.size() / 2 + 1 &&
                           head.find(std::string_view("\0\0", 2)) == kNowhere;
  if (head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF") || alternating) {
    return "it is UTF-16 text; save it as UTF-8, or pass it through `iconv -f UTF-16 -t UTF-8`";
  }
  if (head.starts_with("PAR1")) return "it is a Parquet file; export it as CSV";
  return std::nullopt;
}

std::optional<std::string> DiagnoseContent(std::string_view head) {
  if (head.starts_with("version https://git-lfs")) {
    return "it is a Git LFS pointer, not the data; fetch that with `git lfs pull`";
  }
  if (head.find('\0') != kNowhere) return "it is binary data, not text";

  // One line could be chance, so it takes a third of those with digits.
  std::map<std::string, int> votes;
  int lines = 0;
  for (head = head.substr(0, 64 << 10); !head.empty();) {
    std::string_view line = Trim(TakeLine(head));
    if (IsComment(line) || std::none_of(line.begin(), line.end(), IsDigit)) continue;
    // JSON on one line: an innermost array is a row.
    if (line.find("],") != kNowhere) {
      line = line.substr(0, line.find("],"));
      line.remove_prefix(line.rfind('[') + 1);
    }
    ++lines;
    if (const auto cause = DiagnoseLine(line)) ++votes[*cause];
  }
  const auto best = std::max_element(votes.begin(), votes.end(),
                                     [](auto& a, auto& b) { return a.second < b.second; });
  if (best == votes.end() || 3 * best->second < lines) return std::nullopt;
  return best->first;
}

absl::Status NoPuzzle(const std::string& file, const std::optional<std::string>& cause) {
  return absl::NotFoundError(absl::StrCat(
      file,
      ": no puzzle found: ", cause.value_or("expected 81 cells in a row, or nine rows of nine")));
}

}  // namespace ninefold
