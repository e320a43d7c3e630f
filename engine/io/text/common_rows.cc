#include "engine/io/text/common_rows.h"

#include <cstring>

#include "engine/core/fetch_ahead.h"
#include "engine/io/text/cells.h"
#include "engine/io/text/text.h"

namespace ninefold {
namespace {

const char* FindByte(char c, const char* at, const char* end) {
  return static_cast<const char*>(std::memchr(at, c, end - at));
}

}  // namespace

CommonRows::CommonRows(const Table& table, std::string_view text)
    : blank_(table.blank),
      separator_(table.separator == '\0' ? '\n' : table.separator),
      column_(table.puzzle.first),
      quotes_(separator_ != '\n' && text.find('"') != kNowhere),
      usable_(separator_ != ' ' || (!quotes_ && (column_ == 0 || text.find('\t') == kNowhere))) {}

inline const char* CommonRows::ReadLeading(const char* at, const char* end, Grid& puzzle) const {
  if (!ReadCellsQuickly(at, blank_, puzzle)) return nullptr;
  at += kCells;
  if (at[0] == '\n') return at;
  if (at[0] == '\r' && at[1] == '\n') return at + 1;
  return at[0] == separator_ ? FindByte('\n', at, end) : nullptr;
}

void CommonRows::Take(std::string_view& text, std::uint64_t& line, Chunk& chunk) const {
  if (!usable_) return;
  const CommonRows self = *this;  // a copy that no store to a grid could change
  const bool leading = column_ == 0 && !quotes_;
  const char* at = text.data();
  const char* const end = at + text.size();
  const auto [puzzles, records] = chunk.Room(text.size() / (kCells + 1));
  const std::uint64_t first_line = line;
  std::size_t count = 0;
  for (; end - at > kCells + 1; ++count) {
    FetchAhead(at);
    FetchAhead(&puzzles[count]);
    FetchAhead(&records[count]);
    Extent extent = {0, kCells};
    const char* const row_end = leading ? self.ReadLeading(at, end, puzzles[count])
                                        : ReadAmongFields(at, end, puzzles[count], extent);
    if (row_end == nullptr) break;
    new (&records[count]) Record{{at, row_end}, first_line + count, extent};
    at = row_end + 1;
  }
  chunk.Keep(count);
  line += count;
  text = {at, end};
}

const char* CommonRows::ReadAmongFields(const char* at, const char* end, Grid& puzzle,
                                        Extent& extent) const {
  const char* const row = at;
  const char* const row_end = FindByte('\n', at, end);
  // Comments, indentation and a byte-order mark start with these.
  if (row_end == nullptr || *at == '#' || *at == '/' || *at == '\xEF' || IsSpace(*at))
    return nullptr;
  end = row_end[-1] == '\r' ? row_end - 1 : row_end;
  for (int field = 0; field < column_; ++field) {
    at = SkipField(at, end);
    if (at == nullptr || at > end) return nullptr;
  }

  const int quote = *at == '"' ? 1 : 0;
  if (end - at < kCells + 2 * quote || !ReadCellsQuickly(at + quote, blank_, puzzle))
    return nullptr;
  extent.begin = at + quote - row;
  at += kCells + 2 * quote;
  if ((quote == 1 && at[-1] != '"') || (at != end && *at != separator_)) return nullptr;

  // A quote among the later fields could carry the row on past this line.
  for (++at; quotes_ && at != nullptr && at < end;) at = SkipField(at, end);
  return at == nullptr ? nullptr : row_end;
}

inline const char* CommonRows::SkipField(const char* at, const char* end) const {
  if (quotes_ && *at == '"') {
    const char* const close = FindByte('"', at + 1, end);
    return close != nullptr && (close + 1 == end || close[1] == separator_) ? close + 2 : nullptr;
  }
  if (quotes_ && IsSpace(*at)) return nullptr;
  const char* next = FindByte(separator_, at, end);
  if (next == nullptr) return end + 1;
  while (separator_ == ' ' && next[1] == ' ') ++next;
  return next + 1;
}

}  // namespace ninefold
