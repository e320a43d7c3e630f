#include "engine/io/text/common_rows.h"

#include <array>
#include <cstring>

#include "engine/core/fetch_ahead.h"
#include "engine/io/text/cells.h"
#include "engine/io/text/text.h"

namespace ninefold {
namespace {

const char* FindByte(char c, const char* at, const char* end) {
  return static_cast<const char*>(std::memchr(at, c, end - at));
}

// `read` is one of the functions that return a row's line feed.
template <class Read>
void TakeWhile(Read read, std::string_view& text, std::uint64_t& line, Chunk& chunk) {
  const char* at = text.data();
  const char* const end = at + text.size();
  const auto [puzzles, records] = chunk.Room(text.size() / kCells + 1);
  const std::uint64_t first_line = line;
  std::size_t count = 0;
  for (; end - at > kCells + 1; ++count) {
    FetchAhead(at);
    FetchAhead(&puzzles[count]);
    const char* const row_end = read(at, end, puzzles[count]);
    if (row_end == nullptr) break;
    new (&records[count]) Record{{at, row_end}, first_line + count};
    at = row_end + 1;
  }
  chunk.Extend(count);
  line += count;
  text = {at, end};
}

}  // namespace

std::size_t LongestPlainRow(const Layout& layout) {
  std::size_t longest = kCells - 1;
  const std::size_t spread = (layout.frame.blanks & kEmptyBlank) != 0 ? 3 * kCells / 2 : 2 * kCells;
  for (const Column column : layout.grids) longest += column.fields == 1 ? kCells : spread;
  return longest;
}

CommonRows::CommonRows(const Layout& layout, std::string_view text)
    : blank_(layout.blank),
      separator_(layout.separator == '\0' ? '\n' : layout.separator),
      column_(layout.puzzle),
      fields_after_(layout.width - layout.puzzle.end()),
      longest_(static_cast<std::ptrdiff_t>(LongestPlainRow(layout))),
      empty_blanks_(layout.frame.blanks == kEmptyBlank),
      alone_(layout.width == 1 && layout.labels.empty()),
      quotes_(separator_ != '\n' && text.find('"') != kNowhere),
      usable_(separator_ != ' ' ||
              (!quotes_ && (column_ == Column() || text.find('\t') == kNowhere))) {}

template <class Width>
const char* CommonRows::ReadBare(const char* at, Grid& puzzle) const {
  if (!ReadCellsQuickly<Width>(at, blank_, puzzle)) return nullptr;
  const char* const after = at + kCells;
  if (after[0] == '\n') [[likely]]
    return after;
  return after[0] == '\r' && after[1] == '\n' ? after + 1 : nullptr;
}

template <class Width>
const char* CommonRows::ReadLeading(const char* at, const char* end, Grid& puzzle) const {
  if (at[kCells] != separator_) return ReadBare<Width>(at, puzzle);
  if (!ReadCellsQuickly<Width>(at, blank_, puzzle)) return nullptr;
  const char* const row_end = FindByte('\n', at + kCells, end);
  return row_end != nullptr && row_end - at <= longest_ ? row_end : nullptr;
}

void CommonRows::Take(std::string_view& text, std::uint64_t& line, Chunk& chunk) const {
  if (!usable_) return;
  // Each reader has a copy of this, which no store to a grid could change.
  AtWidest([&]<class Width>(Width) {
    const auto bare = [*this](const char* at, const char* /*end*/, Grid& puzzle) {
      return ReadBare<Width>(at, puzzle);
    };
    const bool leading = column_ == Column() && !quotes_;
    const auto any = [*this, leading](const char* at, const char* end, Grid& puzzle) {
      const char* const row_end =
          leading ? ReadLeading<Width>(at, end, puzzle) : ReadAmongFields(at, end, puzzle);
      // Beside other fields, a complete grid may be a label out of place.
      return row_end == nullptr || (!alone_ && IsComplete(puzzle)) ? nullptr : row_end;
    };
    if (leading && alone_ && separator_ == '\n') return TakeWhile(bare, text, line, chunk);
    TakeWhile(any, text, line, chunk);
  });
}

const char* CommonRows::ReadAmongFields(const char* at, const char* end, Grid& puzzle) const {
  const char* const row_end = FindByte('\n', at, end);
  // Comments, indentation and a byte-order mark start with these.
  if (row_end == nullptr || row_end - at > longest_ || OneOf(*at, "#/\xEF") || IsSpace(*at)) {
    return nullptr;
  }
  end = row_end[-1] == '\r' ? row_end - 1 : row_end;
  for (int field = 0; field < column_.first; ++field) {
    at = SkipField(at, end);
    if (at == nullptr || at > end) return nullptr;
  }

  if (column_.fields > 1) {
    at = ReadSpread(at, end, puzzle);
    // With a field more or less, the cells may have shifted.
    if (at == nullptr || static_cast<int>(CountOf(separator_, {at, end})) != fields_after_) {
      return nullptr;
    }
  } else {
    const int quote = *at == '"' ? 1 : 0;
    if (end - at < kCells + 2 * quote || !ReadCellsQuickly(at + quote, blank_, puzzle)) {
      return nullptr;
    }
    at += kCells + 2 * quote;
    if (quote == 1 && at[-1] != '"') return nullptr;
  }
  if (at != end && *at != separator_) return nullptr;

  // A quote among the later fields could carry the row on past this line.
  for (++at; quotes_ && at != nullptr && at < end;) at = SkipField(at, end);
  return at == nullptr ? nullptr : row_end;
}

const char* CommonRows::ReadSpread(const char* at, const char* end, Grid& puzzle) const {
  std::array<char, kCells + 1> cells;
  if (empty_blanks_) {
    // Without a branch: which cells are blank cannot be predicted.
    cells.fill(separator_);
    int field = 0;
    bool doubled = false;
    for (bool filled = false; at < end && field < kCells; ++at) {
      const bool ends = *at == separator_;
      doubled |= filled && !ends;
      filled = !ends;
      field += ends ? 1 : 0;
      cells[field] = *at;
    }
    if (field == kCells) --at;
    const bool read = !doubled && field >= kCells - 1 &&
                      ReadCellsQuickly(cells.data(), separator_, puzzle) && puzzle != Grid{};
    return read ? at : nullptr;
  }
  if (end - at < 2 * kCells - 1) return nullptr;
  char wrong = 0;
  for (int cell = 0; cell < kCells - 1; ++cell) {
    cells[cell] = at[2 * cell];
    wrong |= at[2 * cell + 1] ^ separator_;
  }
  cells[kCells - 1] = at[2 * kCells - 2];
  const bool read = wrong == 0 && ReadCellsQuickly(cells.data(), blank_, puzzle);
  return read ? at + 2 * kCells - 1 : nullptr;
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
