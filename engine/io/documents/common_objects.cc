#include "engine/io/documents/common_objects.h"

#include <algorithm>

#include "engine/io/documents/json_fields.h"
#include "engine/io/text/grid_finder.h"
#include "engine/io/text/text.h"

namespace ninefold {
namespace {

// These return the length of such a value at the start of `text`, or 0.

std::size_t PlainNumber(std::string_view text) {
  const auto digits_from = [text](std::size_t at) {
    while (at < text.size() && IsDigit(text[at])) ++at;
    return at;
  };
  const std::size_t whole = digits_from(0);
  return whole > 0 && text.substr(whole).starts_with('.') ? digits_from(whole + 1) : whole;
}

std::size_t PlainString(std::string_view text) {
  if (!text.starts_with('"')) return 0;
  const auto is_plain = [](auto c) { return (c - ' ' <= '~' - ' ') & (c != '"') & (c != '\\'); };
  std::size_t at = 1;
  while (at + sizeof(Bytes16) <= text.size() &&
         AllBitsSet(reinterpret_cast<Bytes16>(is_plain(LoadBytes(&text[at]))))) {
    at += sizeof(Bytes16);
  }
  while (at < text.size() && is_plain(static_cast<unsigned>(text[at]))) ++at;
  return text.substr(at).starts_with('"') ? at + 1 : 0;
}

}  // namespace

void CommonObjects::Learn(std::string_view row, std::string_view puzzle, const Grid& grid) {
  GridFinder finder;
  finder.KeepPlaces();
  JsonMembers members;
  std::vector<Slot> slots;
  const char* passed = row.data();
  for (const JsonMember& member : members.Of(row)) {
    const std::string_view raw = member.raw;
    Slot slot = {{passed, raw.data()}, raw.data() == puzzle.data() ? Slot::kPuzzle : Slot::kGrid};
    if (slot.kind != Slot::kPuzzle && !member.solution && raw[0] != '"' &&
        PlainNumber(raw) != raw.size()) {
      if (OneOf(raw[0], "[{") && std::ranges::count_if(raw, IsCell) >= kCells) return;
      continue;  // it must come again as it is
    }
    if (slot.kind != Slot::kPuzzle && raw[0] != '[') {
      slot.kind = raw[0] == '"' ? Slot::kString : Slot::kNumber;
      if (slot.kind == Slot::kString && PlainString(raw) == 0) continue;
    } else {
      const Find& find = finder.Read(raw).Puzzle();
      // Whether a row of dashes is a rule depends on the other rows.
      const bool doubtful = (find.blanks & kRuleBlanks) != 0 && raw.size() > kCells + 2;
      if (find.kind != Find::kGrid || doubtful || (slot.kind == Slot::kPuzzle && find.grid != grid))
        return;
      slot.stencil.Learn(raw, find);
    }
    slots.push_back(std::move(slot));
    passed = raw.end();
  }
  if (std::ranges::count(slots, Slot::kPuzzle, &Slot::kind) != 1) return;
  slots_ = std::move(slots);
  end_ = {passed, row.end()};
}

const Grid* CommonObjects::Read(std::string_view row) {
  for (const Slot& slot : slots_) {
    if (!row.starts_with(slot.before)) return nullptr;
    row.remove_prefix(slot.before.size());
    const std::size_t length = slot.kind == Slot::kNumber   ? PlainNumber(row)
                               : slot.kind == Slot::kString ? PlainString(row)
                               : slot.stencil.Fits(row)     ? slot.stencil.size()
                                                            : 0;
    if (length == 0) return nullptr;
    if (slot.kind == Slot::kPuzzle) slot.stencil.Read(row, false, find_);
    row.remove_prefix(length);
  }
  return !slots_.empty() && row == end_ && find_.IsPuzzle() ? &find_.grid : nullptr;
}

}  // namespace ninefold
