#include "engine/scoring/answer_reader.h"

#include <algorithm>
#include <optional>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "engine/io/text/cells.h"
#include "engine/io/text/text.h"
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
std::string_view EndOfBlock(std::string_view text) {
  constexpr int kMostDigits = 3 * kCells;
  constexpr int kMostLines = 400;
  int digits = 0;
  int lines = 0;
  for (std::size_t at = text.size(); at-- > 0;) {
    digits += IsDigit(text[at]) ? 1 : 0;
    const bool enough =
        text[at] == '\n' ? digits >= kMostDigits || ++lines > kMostLines : digits > 4 * kMostDigits;
    if (enough) return text.substr(at + 1);
  }
  return text;
}

// Without a first line that numbers the columns, unless a grid needs that line for its first row.
std::string_view WithoutColumnNumbers(std::string_view text) {
  std::string_view rest = text.substr(std::min(text.find_first_of("123456789"), text.size()));
  if (!CountsUp(TakeLine(rest))) return text;
  int rows = 0;
  for (std::string_view below = rest; !below.empty();) {
    rows += TakeLine(below).find_first_of("0123456789.") != kNowhere ? 1 : 0;
  }
  return rows == 9 ? rest : text;
}

// Whether text that is no whole grid is the start of the puzzle, blanks and all.
bool IsPartialEcho(std::string_view text, const Grid& puzzle) {
  return text.find_first_of(kBlanks) != kNowhere &&
         GivensIn(ToString(puzzle)).starts_with(GivensIn(text));
}

// Whether the line above the grid is a row. The finder would pass over it, as a title.
bool HasRowAbove(std::string_view before) {
  before = before.substr(0, before.rfind('\n') + 1);
  if (before.empty()) return false;
  before.remove_suffix(1);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  const std::size_t digits = GivensIn(line).size();
  return digits >= 8 && digits <= 10 && !CountsUp(line);
}

}  // namespace

absl::Status CheckAnswerTag(std::string_view name) {
  if (!name.empty() && name.find_first_of("<>\n") == kNowhere) return absl::OkStatus();
  return absl::InvalidArgumentError(
      "the answer tag is a name without angle brackets, such as solution");
}

bool IsEcho(const Grid& grid, const Grid& puzzle) { return grid == puzzle && !IsComplete(grid); }

const Grid* AnswerReader::AnswerIn(std::string_view reply, const Grid& puzzle) {
  if (reply.size() == kCells && ReadCellsQuickly(reply.data(), '.', bare_)) {
    return IsEcho(bare_, puzzle) ? nullptr : &bare_;
  }
  const std::optional<std::string> message = MessageInText(reply, Speaker::kAssistant);
  RemoveMarkup(AnswerPart(message ? *message : reply), plain_);
  const std::vector<CellBlock> blocks = RemoveProse(plain_);
  for (std::size_t i = blocks.size(); i-- > 0;) {
    if (const std::optional<const Grid*> answer = AnswerIn(blocks[i], puzzle)) return *answer;
  }
  return nullptr;
}

std::string_view AnswerReader::AnswerPart(std::string_view reply) const {
  reply = AfterLastTag(AfterLastTag(reply, "</think>"), "</thinking>");
  if (FindTag(reply, "<think>") != kNowhere || FindTag(reply, "<thinking>") != kNowhere) return {};
  // The prompt may have opened the block, and a stop sequence may have taken its end.
  reply = AfterLastTag(reply, open_);
  return reply.substr(0, FindTag(reply, close_));
}

std::optional<const Grid*> AnswerReader::AnswerIn(const CellBlock& block, const Grid& puzzle) {
  // How many digits show that a grid was meant. Sentences quote a row or three. A row that touches
  // a grid is its tenth, and at the end of a reply any digit may be the start of a grid.
  constexpr std::size_t kQuotedDigits = 3 * 9 + 1;
  constexpr std::size_t kLooseDigits = 9 + 1;
  constexpr std::size_t kTouchingDigits = 6;
  const auto is_damaged = [&](std::string_view text, std::size_t least) {
    return GivensIn(text).size() >= least && !IsPartialEcho(text, puzzle);
  };

  std::string_view rest = WithoutColumnNumbers(EndOfBlock(block.text));
  bool at_end = block.ends_reply;
  absl::Span<const Find> finds;
  if (std::ranges::count_if(rest, IsCell) >= 17) finds = finder_.FindGrids(rest);
  for (std::size_t i = finds.size(); i-- > 0;) {
    if (finds[i].kind != Find::kGrid) continue;
    const std::string_view after(finds[i].text.end(), rest.end());
    const std::string_view below = after.substr(std::min(after.find('\n'), after.size()));
    if (is_damaged(after, kTouchingDigits) || (at_end && is_damaged(below, 1))) return nullptr;
    rest = {rest.begin(), finds[i].text.begin()};
    at_end = false;
    if (IsEcho(finds[i].grid, puzzle)) continue;
    if (i > 0 && finds[i - 1].kind == Find::kGrid) rest = {finds[i - 1].text.end(), rest.end()};
    return HasRowAbove(rest) ? nullptr : &finds[i].grid;
  }
  if (is_damaged(rest, at_end ? 1 : block.quoted ? kQuotedDigits : kLooseDigits)) return nullptr;
  return std::nullopt;
}

}  // namespace ninefold
