#include "engine/scoring/prose.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "engine/core/cell_text.h"
#include "engine/core/text.h"

namespace ninefold {
namespace {

// Fewer cells among words are part of the sentence. It takes two thirds of a row, unless the reply
// stops there.
constexpr int kShortestCutRun = 3;

// The length of the word that starts at `at`, or 0. A word is what cannot stand inside a row.
std::size_t WordAt(std::string_view line, std::size_t at, const CellCounter& counter) {
  const std::string_view rest = line.substr(at);
  const auto byte = [&](std::size_t i) { return i < rest.size() ? rest[i] & 0xFF : 0; };
  if (rest[0] == '=' || (rest[0] == ':' && at > 0 && line[at - 1] != ' ')) return 1;
  if (byte(0) > 0xC2) {  // all but wide spaces, box drawing and squares
    const bool drawn = byte(0) == 0xE2 && (byte(1) == 0x80 || (byte(1) >= 0x94 && byte(1) <= 0x97));
    std::string_view after = rest;
    return drawn ? 0 : TakeCharacter(after).size();
  }
  if (!absl::ascii_isalpha(rest[0]) || (at > 0 && absl::ascii_isalpha(line[at - 1]))) return 0;
  const std::string_view letters(rest.begin(), std::ranges::find_if_not(rest, absl::ascii_isalpha));
  if (std::ranges::all_of(letters, IsBlank) || letters == "null" || letters == "None") return 0;
  // Where letters are digits, a word such as "bad" differs from them by its case and its length.
  const auto is_cell = [&](char c) { return counter.CouldBeCell(c); };
  const bool mixed = IsCell(byte(letters.size())) && byte(letters.size()) != '.';
  if (std::ranges::all_of(letters, is_cell) &&
      (mixed || (at > 0 && IsCell(line[at - 1])) || std::ssize(letters) >= counter.side() ||
       std::ranges::all_of(letters, absl::ascii_isupper))) {
    return 0;
  }
  const bool numbered = IsDigit(byte(letters.size())) && !IsCell(byte(letters.size() + 1));
  if (numbered && (at == 0 || !IsDigit(line[at - 1]))) return letters.size() + 1;  // "R1"
  return letters.size() > 1 ? letters.size() : 0;
}

// A model that checks its answer lists the columns and boxes too, and those are no grid.
bool NamesOtherUnit(std::string_view words) {
  const std::string lower = absl::AsciiStrToLower(ToAbsl(words.substr(0, 40)));
  const auto has = [&](const char* name) { return absl::StrContains(lower, name); };
  const std::size_t start = lower.find_first_not_of(" -*|");
  const bool by_letter = start + 1 < lower.size() && start != kNowhere &&
                         OneOf(lower[start], "cb") && IsDigit(lower[start + 1]);
  const bool by_name = has("col") || has("box") || has("block") || has("subgrid") || has("top-") ||
                       has("middle") || has("center") || has("bottom-");
  return by_letter || (by_name && !has("row") && !has("answer") && !has("solution"));
}

bool EndsSentence(std::string_view line) { return OneOf(Trim(line).back(), ".!)%"); }

struct CellRun {
  std::string_view text;
  bool after_words;
  bool before_words;
};

// Without the punctuation of the sentence around it.
std::string_view Unpunctuated(const CellRun& run, const CellCounter& counter) {
  std::string_view text = run.text;
  if (run.after_words && text.size() > 1 && OneOf(text[0], ".,;?!)") && text[1] == ' ') {
    text.remove_prefix(1);
  }
  text.remove_prefix(std::min(text.find_first_not_of("#> "), text.size()));
  while (run.before_words && !text.empty() && !counter.CouldBeCell(text.back()) &&
         !OneOf(text.back(), "])|")) {
    text.remove_suffix(1);
  }
  text = text.substr(0, text.find_last_not_of(" \r") + 1);
  const bool one_over = counter.CellsIn(text).size() % counter.side() == 1;
  if (one_over && std::ssize(text) > counter.side() && OneOf(text.back(), ".-?")) {
    text.remove_suffix(1);
  }
  if (one_over && run.after_words && text.starts_with("- ")) text.remove_prefix(2);
  return text;
}

class ProseRemover {
 public:
  explicit ProseRemover(const CellCounter& counter) : counter_(counter) {}

  std::vector<CellBlock> Run(std::string_view text) && {
    for (text = Trim(text); !text.empty();) {
      const std::string_view line = TakeLine(text);
      AddLine(line, text.empty());
    }
    return std::move(blocks_);
  }

 private:
  void AddLine(std::string_view line, bool last) {
    if (std::ranges::none_of(line, [](char c) { return absl::ascii_isalnum(c) || c & 0x80; })) {
      if (!Trim(line).empty() && StartsBlock({}, true)) Divide();
      const bool is_long_rule = line.size() > 40 && line.find_first_not_of("-_*= \r") == kNowhere;
      blocks_.back().text.append(is_long_rule ? "" : line).push_back('\n');
      blocks_.back().ends_reply = last && !previous_.before_words;
      return;
    }
    runs_in_line_ = 0;
    std::size_t start = 0;
    for (std::size_t at = 0; at < line.size();) {
      const std::size_t length = WordAt(line, at, counter_);
      if (length > 0) Offer(line, {line.substr(start, at - start), start > 0, true}, false);
      at += std::max<std::size_t>(length, 1);
      if (length > 0) start = at;
    }
    Offer(line, {line.substr(start), start > 0, false}, last);
    if (runs_in_line_ > 0) return;
    // The reply may stop in the label of a row.
    const bool after_row = previous_.after_words && !previous_.before_words;
    if (last && after_row && line.size() < 16 && !EndsSentence(line)) {
      blocks_.back().ends_reply = true;
    }
    Divide();
    if (Trim(line).ends_with('[')) blocks_.back().text = "[\n";  // a list that goes on below
  }

  void Offer(std::string_view line, const CellRun& run, bool last) {
    const bool worded = run.after_words || run.before_words;
    if (worded && run.text.size() < kShortestCutRun) return;
    const std::string_view text = Unpunctuated(run, counter_);
    const auto cells = std::ssize(counter_.CellsIn(text));
    const bool cut = last && !(worded && EndsSentence(line));
    const bool enough = cells >= std::max(2 * counter_.side() / 3, kShortestCutRun) ||
                        (cut && counter_.GivensIn(text).size() >= kShortestCutRun);
    const bool short_run = cells < 2 * counter_.side();
    if (worded && !enough) return;
    if (run.after_words && short_run && NamesOtherUnit({line.begin(), run.text.begin()})) return;
    // "Row 1: 3 6 4 7 1 5 8 2 9 has all of 1 2 3 4 5 6 7 8 9"
    if (runs_in_line_++ > 0 && short_run && counter_.CountsUp(text)) return;

    if (StartsBlock(run, short_run)) Divide();
    previous_ = run;
    CellBlock& block = blocks_.back();
    block.text.append(text).push_back('\n');
    block.quoted &= cells == 0 || (run.after_words && short_run);
    block.ends_reply = cut;
  }

  // Words may lead up to a grid's first row and follow its last, or stand beside every row.
  bool StartsBlock(const CellRun& run, bool short_run) const {
    if (!run.after_words) return previous_.after_words && previous_.before_words;
    const CellBlock& block = blocks_.back();
    return !block.quoted || !short_run ||
           (block.text.ends_with("\n\n") && run.before_words != previous_.before_words);
  }

  void Divide() {
    previous_ = {};
    if (!blocks_.back().text.empty()) blocks_.emplace_back();
  }

  const CellCounter& counter_;
  std::vector<CellBlock> blocks_ = {{}};
  CellRun previous_ = {};
  int runs_in_line_ = 0;
};

}  // namespace

std::vector<CellBlock> RemoveProse(std::string_view text, const CellCounter& counter) {
  return ProseRemover(counter).Run(text);
}

}  // namespace ninefold
