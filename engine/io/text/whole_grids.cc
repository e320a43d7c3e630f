#include "engine/io/text/whole_grids.h"

#include <algorithm>
#include <array>

#include "absl/strings/str_split.h"
#include "engine/core/pencil.h"
#include "engine/core/text.h"
#include "engine/io/text/resemblance.h"

namespace ninefold {
namespace {

std::string_view TextOf(absl::Span<const Word> words) {
  return {words.front().text.begin(), words.back().text.end()};
}

std::optional<Candidates> ReadCandidateLists(absl::Span<const Word> words) {
  Candidates marks{};
  if (words.size() != kCells) return std::nullopt;
  for (int cell = 0; cell < kCells; ++cell) {
    marks[cell] = CandidateList(words[cell].text).value_or(0);
    if (marks[cell] == 0) return std::nullopt;
  }
  return IsComplete(GivensOf(marks)) ? std::nullopt : std::optional(marks);
}

// HoDoKu writes "GRID:DELETED", or in its library ":TECHNIQUE:DIGITS:GRID:DELETED:...". Each
// deleted candidate is its digit, row and column.
bool InLibraryLine(std::string_view line, const Find& find) {
  const std::string_view before(line.begin(), find.text.begin());
  return before.ends_with(':') && CountOf(':', before) >= 3 && find.text.end() != line.end() &&
         *find.text.end() == ':';
}

void ApplyDeletions(std::string_view line, bool library, Find& find) {
  std::string_view after(find.text.end(), line.end());
  if (!after.starts_with(':')) return;
  const std::size_t end = after.find(':', 1);
  after = Trim(after.substr(0, end));
  if (after.size() == 1 || after.find_first_not_of(":0123456789 ") != kNowhere) return;
  const std::string_view text(find.text.begin(), after.end());
  Candidates marks = CandidatesOf(find.grid.classic());
  for (const auto mark : absl::StrSplit(ToAbsl(after.substr(1)), ' ', absl::SkipEmpty())) {
    const bool whole = mark.size() == 3 && std::all_of(mark.begin(), mark.end(), IsGiven);
    if (!whole && !library && !HasDeletions(line)) return;
    if (!whole || (library && end == kNowhere)) {
      find = Find::Broken("HoDoKu's deleted candidates are cut short or damaged", text);
      return;
    }
    marks[9 * (mark[1] - '1') + mark[2] - '1'] &= ~DigitBit(mark[0] - '0');
  }
  find = Find::Of(marks, text);
}

// Whether the run was grids.
bool FindInRun(Run run, bool full_stop, std::vector<Find>& finds) {
  Word first = run.words.front();
  if (const std::optional<Candidates> marks = ParseMarks(first.text)) {
    finds.push_back(Find::Of(*marks, first.text));
    return true;
  }
  if (full_stop && first.cells >= kCells && OneOf('.', first.text)) {
    if (!first.text.ends_with('.')) return false;
    first.text.remove_suffix(1);
    run = {absl::MakeConstSpan(&first, 1), --first.cells};
  }
  if (run.cells == 0 || run.cells % kCells != 0 || kCells % first.cells != 0) return false;

  std::array<Cell, kCells> cells;
  Cell* next = cells.data();
  for (const Word& word : run.words) {
    next = ReadWord(word, next);
    if (next != cells.data() + kCells) continue;
    next = cells.data();
    finds.push_back(Find::Of(cells));
  }
  return true;
}

}  // namespace

Run TakeRun(absl::Span<const Word>& words) {
  int cells = words[0].cells;
  std::size_t length = 1;
  for (; length < words.size() && cells > 0 && words[0].cells < kCells; ++length) {
    const Word& last = words[length - 1];
    // One bracket may end a row, but two end the grid.
    const bool bracket = last.closes > 0 || words[length].opens;
    const bool divided =
        bracket ? cells % 9 != 0 || cells == kCells || last.closes > 1 : last.labels && length == 1;
    if (divided || words[length].cells != last.cells) break;
    cells += last.cells;
  }
  const Run run = {words.first(length), cells};
  words.remove_prefix(length);
  return run;
}

std::optional<DigitSet> CandidateList(std::string_view word) {
  if (word.size() == 2 && word[0] == 'u') word.remove_prefix(1);
  DigitSet digits = 0;
  for (const char c : word) {
    if (!IsGiven(c) || DigitBit(c - '0') <= digits) return std::nullopt;
    digits |= DigitBit(c - '0');
  }
  return digits;
}

bool HasDeletions(std::string_view line) {
  for (std::size_t at = line.find(':', kCells); at != kNowhere; at = line.find(':', at + 1)) {
    const std::string_view marks = line.substr(at + 1, 5);
    if (IsCell(line[at - 1]) && marks.size() == 5 && marks[3] == ' ' &&
        std::ranges::count_if(marks, IsGiven) == 4) {
      return true;
    }
  }
  return false;
}

void FindWholeGrids(std::string_view line, absl::Span<const Word> words, bool full_stop,
                    std::vector<Find>& finds) {
  if (const std::optional<Candidates> marks = ReadCandidateLists(words)) {
    finds.push_back(Find::Of(*marks, TextOf(words)));
    return;
  }
  const std::size_t before = finds.size();
  const char* passed = line.data();
  const auto check_up_to = [&](const char* end, std::size_t place) {
    const std::string_view between = Trim({passed, std::max(passed, end)});
    if (!ResemblesPuzzleRow(between) || IsHugeNumber(FindGridLikeWord(between))) return;
    finds.insert(finds.begin() + place, Find::Broken(ExplainText(between), between));
  };
  while (!words.empty()) {
    const std::size_t place = finds.size();
    const Run run = TakeRun(words);
    if (!FindInRun(run, full_stop, finds)) continue;
    check_up_to(run.words.front().text.begin(), place);
    Find& find = finds.back();
    const bool library = find.kind == Find::kGrid && InLibraryLine(line, find);
    if (find.kind == Find::kGrid) ApplyDeletions(line, library, find);
    passed = find.text.end();
    // The lists of a library line, however long, are about the grid before them.
    while (!words.empty() && (words[0].text.begin() < passed || (library && words[0].cells <= 3))) {
      passed = std::max(passed, words[0].text.end());
      words.remove_prefix(1);
    }
  }
  if (finds.size() > before) check_up_to(line.end(), finds.size());
}

}  // namespace ninefold
