#include "engine/io/text/stencil.h"

#include <algorithm>
#include <bit>
#include <limits>

#include "engine/io/text/text.h"

namespace ninefold {

void Stencil::Learn(std::string_view text, const Find& find) {
  const bool simple =
      std::ranges::all_of(find.places, [](auto place) { return place.size() == 1; });
  if (find.places.empty() || !simple || std::popcount(find.blanks) > 1 ||
      text.size() > std::numeric_limits<std::uint16_t>::max()) {
    return;
  }
  bytes_ = text;
  is_cell_.assign(text.size(), '\0');
  line_feeds_ = CountOf('\n', text);
  blanks_ = find.blanks;
  blank_ = '1';  // which is as good as none
  for (int cell = 0; cell < kCells; ++cell) {
    offsets_[cell] = find.places[cell].data() - text.data();
    is_cell_[offsets_[cell]] = '\xFF';
    if (find.grid[cell] == 0) blank_ = find.places[cell][0];
  }
  unbroken_ = offsets_.back() - offsets_.front() == kCells - 1;
}

bool Stencil::Fits(std::string_view text) const {
  if (bytes_.empty() || text.size() < bytes_.size()) return false;
  const auto fitting = [&](std::size_t at) {
    const Bytes16 chars = LoadBytes(&text[at]);
    const Bytes16 is_cell = LoadBytes(&is_cell_[at]);
    const auto cells = reinterpret_cast<Bytes16>((chars - '1' <= 8) |
                                                 (chars == static_cast<std::uint8_t>(blank_)));
    const auto same = reinterpret_cast<Bytes16>(chars == LoadBytes(&bytes_[at]));
    return (cells & is_cell) | (same & ~is_cell);
  };
  if (!AllBitsSet(fitting(0))) return false;
  Bytes16 all = fitting(bytes_.size() - sizeof all);
  for (std::size_t at = sizeof all; at + sizeof all < bytes_.size(); at += sizeof all) {
    all &= fitting(at);
  }
  return AllBitsSet(all);
}

void Stencil::Read(std::string_view text, bool with_places, Find& find) const {
  // Eight bytes go into each word, as a vector cannot be loaded quickly from single stores.
  std::array<std::uint64_t, 11> words;
  const auto at = [&](int cell) -> std::uint64_t {
    return static_cast<std::uint8_t>(text[offsets_[cell]]);
  };
  for (int word = 0; word < 10 && !unbroken_; ++word) {
    std::uint64_t bytes = 0;
#pragma GCC unroll 8
    for (int i = 0; i < 8; ++i) bytes |= at(8 * word + i) << 8 * i;
    words[word] = bytes;
  }
  words[10] = at(kCells - 1);
  static_assert(std::endian::native == std::endian::little);
  ReadCellsQuickly(unbroken_ ? &text[offsets_[0]] : reinterpret_cast<const char*>(words.data()),
                   blanks_ != 0 ? blank_ : '0', find.grid);
  find.kind = Find::kGrid;
  find.blanks = ninefold::IsComplete(find.grid) ? 0 : blanks_;
  find.text = text.substr(offsets_.front(), offsets_.back() + 1 - offsets_.front());
  find.places.clear();
  for (int i = 0; with_places && i < kCells; ++i)
    find.places.push_back(text.substr(offsets_[i], 1));
}

}  // namespace ninefold
