#include "engine/scoring/answer_reader.h"

#include <algorithm>
#include <optional>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "engine/core/cell_text.h"
#include "engine/core/text.h"
#include "engine/scoring/markup.h"
#include "engine/scoring/replies.h"

namespace ninefold {
namespace {

// Where the first such tag starts, in capitals or not.
std::size_t FindTag(std::string_view text, std::string_view tag) {
  std::size_t at = text.find('<');
  while (at != kNowhere && !absl::StartsWithIgnoreCase(ToAbsl(text.substr(at)), ToAbsl(tag))) {
    at = text.find('<', at + 1);
  }
  return at;
}

std::string_view AfterLastTag(std::string_view text, std::string_view tag) {
  for (std::size_t at; (at = FindTag(text, tag)) != kNowhere;) text.remove_prefix(at + tag.size());
  return text;
}

// A reply that loops may have thousands of rows, and only the last few grids can matter.
std::string_view EndOfBlock(std::string_view text, const CellCounter& counter) {
  const int most_digits = (counter.side() <= 9 ? 3 : 5) * std::max(counter.cells(), kCells);
  constexpr int kMostLines = 400;
  int digits = 0;
  int lines = 0;
  for (std::size_t at = text.size(); at-- > 0;) {
    digits += IsDigit(text[at]) ? 1 : 0;
    const bool enough =
        text[at] == '\n' ? digits >= most_digits || ++lines > kMostLines : digits > 4 * most_digits;
    if (enough) return text.substr(at + 1);
  }
  return text;
}

// Without a first line that numbers the columns, unless a grid needs that line for its first row.
std::string_view WithoutColumnNumbers(std::string_view text, const CellCounter& counter) {
  std::string_view rest = text.substr(std::min(text.find_first_of("123456789"), text.size()));
  if (!counter.CountsUp(TakeLine(rest))) return text;
  int rows = 0;
  for (std::string_view below = rest; !below.empty();) {
    rows += TakeLine(below).find_first_of("0123456789.") != kNowhere ? 1 : 0;
  }
  return rows == counter.side() ? rest : text;
}

// Whether text that is no whole grid is the start of the puzzle, blanks and all.
bool IsPartialEcho(std::string_view text, GridView puzzle, const CellCounter& counter) {
  std::string givens(puzzle.begin(), puzzle.end());
  std::erase(givens, '\0');
  return counter.CellsIn(text).find('\0') != kNowhere && givens.starts_with(counter.GivensIn(text));
}

// Whether the line above the grid is a row. The finder would pass over it, as a title.
bool HasRowAbove(std::string_view before, const CellCounter& counter) {
  before = before.substr(0, before.rfind('\n') + 1);
  if (before.empty()) return false;
  before.remove_suffix(1);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  return std::abs(std::ssize(counter.GivensIn(line)) - counter.side()) <= 1 &&
         !counter.CountsUp(line);
}

}  // namespace

absl::Status CheckAnswerTag(std::string_view name) {
  if (!name.empty() && name.find_first_of("<>\n") == kNowhere) return absl::OkStatus();
  return absl::InvalidArgumentError(
      "the answer tag is a name without angle brackets, such as solution");
}

bool IsEcho(GridView grid, GridView puzzle) { return grid == puzzle && !IsComplete(grid); }

std::optional<GridView> AnswerReader::AnswerIn(std::string_view reply, GridView puzzle,
                                               const Notation& notation) {
  if (notation.IsClassic() && reply.size() == kCells &&
      ReadCellsQuickly(reply.data(), '.', bare_)) {
    return IsEcho(bare_, puzzle) ? std::nullopt : std::optional<GridView>(bare_);
  }
  Notation own = notation;
  own.geometry = puzzle.geometry();
  own.any_size = false;
  if (own != finder_.notation()) finder_ = GridFinder({.notation = own});
  const CellCounter counter(own);
  const std::optional<std::string> message = MessageInText(reply, Speaker::kAssistant, own);
  RemoveMarkup(AnswerPart(message ? *message : reply), counter, plain_);
  const std::vector<CellBlock> blocks = RemoveProse(plain_, counter);
  for (std::size_t i = blocks.size(); i-- > 0;) {
    const std::optional<const AnyGrid*> answer = AnswerIn(blocks[i], puzzle, counter);
    if (answer) return *answer != nullptr ? std::optional<GridView>(**answer) : std::nullopt;
  }
  return std::nullopt;
}

std::string_view AnswerReader::AnswerPart(std::string_view reply) const {
  reply = AfterLastTag(AfterLastTag(reply, "</think>"), "</thinking>");
  if (FindTag(reply, "<think>") != kNowhere || FindTag(reply, "<thinking>") != kNowhere) return {};
  // The prompt may have opened the block, and a stop sequence may have taken its end.
  reply = AfterLastTag(reply, open_);
  return reply.substr(0, FindTag(reply, close_));
}

std::optional<const AnyGrid*> AnswerReader::AnswerIn(const CellBlock& block, GridView puzzle,
                                                     const CellCounter& counter) {
  // How many digits show that a grid was meant. Sentences quote a row or three. A row that touches
  // a grid is one too many, and at the end of a reply any digit may be the start of a grid.
  const std::size_t side = counter.side();
  const std::size_t quoted_digits = 3 * side + 1;
  const std::size_t loose_digits = side + 1;
  const std::size_t touching_digits = std::max<std::size_t>(2 * side / 3, 3);
  const auto is_damaged = [&](std::string_view text, std::size_t least) {
    return counter.GivensIn(text).size() >= least && !IsPartialEcho(text, puzzle, counter);
  };

  std::string_view rest = WithoutColumnNumbers(EndOfBlock(block.text, counter), counter);
  bool at_end = block.ends_reply;
  absl::Span<const Find> finds;
  if (counter.CellsIn(rest).size() >= 2 * side - 1) finds = finder_.FindGrids(rest);
  for (std::size_t i = finds.size(); i-- > 0;) {
    if (finds[i].kind != Find::kGrid) continue;
    const std::string_view after(finds[i].text.end(), rest.end());
    const std::string_view below = after.substr(std::min(after.find('\n'), after.size()));
    if (is_damaged(after, touching_digits) || (at_end && is_damaged(below, 1))) return nullptr;
    rest = {rest.begin(), finds[i].text.begin()};
    at_end = false;
    if (IsEcho(finds[i].grid, puzzle)) continue;
    if (i > 0 && finds[i - 1].kind == Find::kGrid) rest = {finds[i - 1].text.end(), rest.end()};
    return HasRowAbove(rest, counter) ? nullptr : &finds[i].grid;
  }
  if (is_damaged(rest, at_end ? 1 : block.quoted ? quoted_digits : loose_digits)) return nullptr;
  return std::nullopt;
}

}  // namespace ninefold
