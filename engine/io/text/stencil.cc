#include "engine/io/text/stencil.h"

#include <algorithm>
#include <bit>
#include <limits>

#include "engine/core/text.h"
#include "engine/io/chunk.h"

namespace ninefold {

namespace {

// From the text, since a grid that was only just stored is slow to load.
bool HasBlank(const char* cells, char blank) {
  return !std::ranges::all_of(Width16::kStarts,
                              [=](int start) { return StartsWithGivens(cells + start, blank); });
}

}  // namespace

bool Stencil::Learn(std::string_view text, const Find& find) {
  const bool bare = find.places.empty() && find.text.size() == kCells && find.blanks < kEmptyBlank;
  if (find.kind != Find::kGrid || (find.places.empty() && !bare) ||
      std::popcount(find.blanks) > 1 || text.size() > std::numeric_limits<std::uint16_t>::max()) {
    return false;
  }
  const auto place = [&](int cell) { return bare ? find.text.substr(cell, 1) : find.places[cell]; };
  const int first_blank = static_cast<int>(std::ranges::find(find.grid, 0) - find.grid.begin());
  const bool squeezed = first_blank < kCells && place(first_blank).empty();
  for (int cell = 0; cell < kCells; ++cell) {
    if (place(cell).size() != (squeezed && find.grid[cell] == 0 ? 0 : 1)) return false;
  }
  if (squeezed && std::ranges::count_if(text, IsGiven) != CountGivens(find.grid)) return false;

  squeezed_ = squeezed;
  bytes_ = text;
  if (squeezed) std::erase_if(bytes_, IsGiven);
  cell_at_.assign(bytes_.size() + 1, squeezed ? kCells : '\0');
  line_feeds_ = CountOf('\n', text);
  blanks_ = find.blanks;
  blank_ = first_blank < kCells && !squeezed ? place(first_blank)[0] : '1';  // as good as none
  for (int cell = 0, left_out = 0; cell < kCells; ++cell) {
    offsets_[cell] = place(cell).data() - text.data() - left_out;
    cell_at_[offsets_[cell]] = squeezed ? static_cast<char>(cell) : '\xFF';
    left_out += squeezed && find.grid[cell] != 0 ? 1 : 0;
  }
  unbroken_ = !squeezed && offsets_.back() - offsets_.front() == kCells - 1;
  return true;
}

std::size_t Stencil::Read(std::string_view text, bool with_places, Find& find) const {
  if (bytes_.empty() || text.size() < bytes_.size() || (squeezed_ && with_places)) return 0;
  find.places.clear();
  const std::size_t size =
      squeezed_ ? ReadSqueezed(text, find) : ReadFixed(text, with_places, find);
  if (size == 0) return 0;
  find.kind = Find::kGrid;

  find.text = {&text[offsets_.front()],
               text.data() + size - (bytes_.size() - offsets_.back()) + (squeezed_ ? 0 : 1)};
  return size;
}

bool Stencil::Fits(std::string_view text) const {
  const auto fitting = [&](std::size_t at) {
    const Bytes16 chars = LoadBytes(&text[at]);
    const Bytes16 is_cell = LoadBytes(&cell_at_[at]);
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

std::size_t Stencil::ReadFixed(std::string_view text, bool with_places, Find& find) const {
  const bool bare = unbroken_ && bytes_.size() == kCells;
  if (!bare && !Fits(text)) return 0;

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
  const char* const cells =
      unbroken_ ? &text[offsets_[0]] : reinterpret_cast<const char*>(words.data());
  const char blank = blanks_ != 0 ? blank_ : '\n';
  const bool open = HasBlank(cells, blank);
  if (!ReadCellsQuickly(cells, blank, find.grid.MakeClassic()) || (open && blanks_ == 0)) return 0;
  find.blanks = open ? blanks_ : 0;
  for (int i = 0; with_places && !unbroken_ && i < kCells; ++i) {
    find.places.push_back(text.substr(offsets_[i], 1));
  }
  return bytes_.size();
}

// Without a branch, since which cells are blank cannot be predicted.
std::size_t Stencil::ReadSqueezed(std::string_view text, Find& find) const {
  constexpr int kSpare = kCells + 1;  // takes what is no given; kCells takes givens out of place
  std::array<std::uint8_t, kSpare + 1> cells = {};
  std::size_t at = 0;
  std::size_t matched = 0;
  unsigned wrong = 0;
  for (unsigned after_given = 0; matched < bytes_.size() && at < text.size(); ++at) {
    const std::uint8_t digit = text[at] - '0';
    const unsigned given = static_cast<std::uint8_t>(digit - 1) < 9 ? 1 : 0;
    cells[kSpare - given * (kSpare - cell_at_[matched])] = digit;
    wrong |= (given & after_given) | (~given & (text[at] != bytes_[matched] ? 1U : 0U));
    matched += 1 - given;
    after_given = given;
    if (wrong != 0) return 0;
  }
  if (matched < bytes_.size()) return 0;
  if (cell_at_[matched] < kCells && at < text.size() && IsGiven(text[at])) {
    cells[kCells - 1] = text[at++] - '0';
  }
  std::copy_n(cells.begin(), kCells, find.grid.MakeClassic().begin());
  find.blanks = IsComplete(find.grid) ? 0 : blanks_;
  return cells[kCells] == 0 && at > matched ? at : 0;
}

}  // namespace ninefold
