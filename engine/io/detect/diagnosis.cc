#include "engine/io/detect/diagnosis.h"

#include <algorithm>
#include <map>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/core/cell_text.h"
#include "engine/core/sizes.h"
#include "engine/core/text.h"
#include "engine/io/input_limits.h"
#include "engine/io/text/grid_line.h"
#include "engine/io/text/resemblance.h"

namespace ninefold {
namespace {

constexpr const char* kRuined =
    "a spreadsheet turned the puzzles into numbers such as 4.3E+78, and their digits are lost; "
    "import the original with that column as text";

using Words = std::vector<std::string_view>;

Words WordsOf(std::string_view line) {
  Words words;
  for (const absl::string_view word :
       absl::StrSplit(ToAbsl(line), absl::ByAnyChar(" \t\r,;:|\"'[]{}"), absl::SkipEmpty())) {
    words.emplace_back(word.data(), word.size());
  }
  return words;
}

std::optional<std::string> DiagnoseLine(std::string_view line) {
  const Words words = WordsOf(line);
  if (std::any_of(words.begin(), words.end(), IsHugeNumber)) return kRuined;
  std::optional<int> side = OtherSide(line);
  for (const std::string_view word : words) side = side ? side : OtherSide(word);
  return side && !GeometryOfSide(*side) ? std::optional(ExplainSide(*side, {})) : std::nullopt;
}

// It may well hold puzzles, so an archive must not pass over it.
absl::Status Unreadable(const std::string& file, const std::string& cause) {
  return absl::InvalidArgumentError(NoPuzzle(file, cause).message());
}

}  // namespace

absl::Status DiagnoseEncoding(const std::string& file, std::string_view head) {
  head = head.substr(0, 512);
  const std::size_t zeros = CountOf('\0', head);
  const bool alternating = zeros > 1 && zeros >= head.size() * 2 / 5 &&
                           zeros <= head.size() / 2 + 1 &&
                           head.find(std::string_view("\0\0", 2)) == kNowhere;
  if (alternating) {
    return Unreadable(file,
                      "it is UTF-16 text without a byte-order mark; save it as UTF-8, or pass it "
                      "through `iconv -f UTF-16LE -t UTF-8`");
  }
  if (!head.starts_with("PAR1")) return absl::OkStatus();
  return Unreadable(file,
                    "it is a Parquet file, which the Python package takes:\n"
                    "  import ninefold, pyarrow.parquet\n"
                    "  table = pyarrow.parquet.read_table(FILE)\n"
                    "  result = ninefold.solve(table[\"puzzle\"])");
}

absl::Status DiagnoseContent(const std::string& file, std::string_view head) {
  if (head.starts_with("version https://git-lfs")) {
    return Unreadable(file,
                      "it is a Git LFS pointer, not the data; fetch that with `git lfs pull`");
  }
  if (head.find('\0') != kNowhere) return NoPuzzle(file, "it is binary data, not text");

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
  if (best == votes.end() || 3 * best->second < lines) return absl::OkStatus();
  return best->first == kRuined ? Unreadable(file, kRuined) : NoPuzzle(file, best->first);
}

bool SeemsMeantAsPuzzles(std::string_view text) {
  constexpr std::size_t kLongestRow = 1000;
  constexpr std::size_t kNearly81 = 72;
  LineClassifier classifier;
  int rows = 0;
  for (text = text.substr(0, 2 * kLongestLine); !text.empty() && rows < 3;) {
    std::string_view line = TakeLine(text);
    if (line.size() <= kLongestRow) {
      if (!IsRemark(Trim(line)) && ResemblesPuzzleRow(line)) return true;
      const GridLine& row = classifier.Classify(line);
      rows += row.kind == GridLine::kRow && !row.IsWeak() && !row.IsDoubtful() ? 1 : 0;
      continue;
    }
    for (std::string_view word; !(word = FindGridLikeWord(line)).empty();) {
      if (word.size() >= kNearly81 && std::ranges::any_of(word, IsBlank)) return true;
      line = {word.end(), line.end()};
    }
  }
  return rows == 3;
}

absl::Status NoPuzzle(const std::string& file, const std::string& cause) {
  return absl::NotFoundError(absl::StrCat(file, ": no puzzle found: ", cause));
}

}  // namespace ninefold
