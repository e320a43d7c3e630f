#include "engine/rating/pencil_marks.h"

#include <bit>

#include <algorithm>
#include <cstring>
#include "engine/core/cell_mask.h"
#include "engine/core/geometry.h"
#include "engine/core/grid.h"

namespace ninefold {

PencilMarks::PencilMarks(const Grid& puzzle) {
  // The cells that have each of a digit's four bits. A product gathers one bit of eight bytes.
  std::array<CellMask, 4> bits = {};
#pragma GCC unroll 11
  for (const int first : {0, 8, 16, 24, 32, 40, 48, 56, 64, 72, 73}) {
    std::uint64_t cells = 0;
    std::memcpy(&cells, &puzzle[first], sizeof cells);
#pragma GCC unroll 4
    for (int k = 0; k < 4; ++k) {
      bits[k] |= CellMask{(cells >> k & 0x0101010101010101) * 0x0102040810204080 >> 56} << first;
    }
  }
  Cells givens;
  givens.fill(kEveryCell);
#pragma GCC unroll 4
  for (int k = 0; k < 4; ++k) {
    const auto band = [&](int i) { return static_cast<std::uint32_t>(bits[k] >> 27 * i); };
    const CellSet set = {band(0), band(1), band(2), 0};
#pragma GCC unroll 9
    for (int digit = 1; digit <= 9; ++digit) {
      givens[digit - 1] &= (digit >> k & 1) != 0 ? set : ~set;
    }
  }
  std::ranges::fill(sets_.places, kEveryCell);
  sets_.open = kEveryCell;
  PlaceAll(givens);
}

void PencilMarks::PlaceAll(const Cells& placed) {
  CellSet filled{};
  CellSet clashes{};
  for (const CellSet cells : placed) {
    clashes |= filled & cells;
    filled |= cells;
  }
  for (int digit = 0; digit < 9; ++digit) {
    const CellSet seen = Sight(placed[digit]).InAnyUnit();
    clashes |= seen & placed[digit];
    sets_.places[digit] = (sets_.places[digit] & ~(seen | filled)) | placed[digit];
  }
  sets_.open &= ~filled;
  broken_ |= !IsEmpty(clashes);
}

void PencilMarks::Place(int cell, int digit) {
  const CellSet placed = OnlyCell(cell);
#pragma GCC unroll 9
  for (CellSet& places : sets_.places) places &= ~placed;
  sets_.places[digit - 1] = (sets_.places[digit - 1] & ~Sight(placed).InAnyUnit()) | placed;
  sets_.open &= ~placed;
}

Grid PencilMarks::Placed() const {
  Grid grid = {};
  for (int digit = 1; digit <= 9; ++digit) {
    const CellSet filled = PlacesOf(digit) & ~sets_.open;
    for (int band = 0; band < 3; ++band) {
      for (std::uint32_t left = filled[band]; left != 0; left &= left - 1) {
        grid[27 * band + std::countr_zero(left)] = digit;
      }
    }
  }
  return grid;
}

bool PencilMarks::PlaceSingles() {
  CellSet some{};
  CellSet several{};
  for (const CellSet places : sets_.places) {
    several |= some & places;
    some |= places;
  }
  Cells singles;
  CellSet any_single{};
  CellSet sound = some;
  for (int digit = 0; digit < 9; ++digit) {
    const CellSet rivalled = Sight(sets_.places[digit]).InEveryUnit();
    sound &= rivalled | sets_.places[digit];
    singles[digit] = sets_.places[digit] & sets_.open & ~(rivalled & several);
    any_single |= singles[digit];
  }
  broken_ |= !IsEmpty(kEveryCell & ~sound);
  if (broken_ || IsEmpty(any_single)) return false;
  PlaceAll(singles);
  return true;
}

bool PencilMarks::Remove(const Cells& removed) {
  CellSet changed{};
  for (int digit = 0; digit < 9; ++digit) {
    changed |= sets_.places[digit] & removed[digit];
    sets_.places[digit] &= ~removed[digit];
  }
  return !IsEmpty(changed);
}

bool PencilMarks::UseLockedCandidates() {
  Cells removed;
  for (int digit = 0; digit < 9; ++digit) {
    // The three cells that a box shares with a row or column, where the digit can go in any.
    const CellSet across = sets_.places[digit] | OtherColumns(sets_.places[digit]);
    const CellSet down = sets_.places[digit] | OtherRows(sets_.places[digit]);
    const CellSet pointing =
        OtherStacks(across & ~OtherRows(across)) | OtherBands(down & ~OtherColumns(down));
    const CellSet claiming =
        OtherRows(across & ~OtherStacks(across)) | OtherColumns(down & ~OtherBands(down));
    removed[digit] = pointing | claiming;
  }
  return Remove(removed);
}

DigitSet PencilMarks::CandidatesOf(int cell) const {
  DigitSet digits = 0;
#pragma GCC unroll 9
  for (int digit = 0; digit < 9; ++digit) {
    digits |= (sets_.places[digit][cell / 27] >> cell % 27 & 1) << digit;
  }
  return digits;
}

CellSet PencilMarks::Tightest() const {
  // In a search there is nearly always a cell with two, and none with fewer.
  CellSet one{}, two{}, three{};
#pragma GCC unroll 9
  for (const CellSet places : sets_.places) {
    three |= two & places;
    two |= one & places;
    one |= places;
  }
  if (IsEmpty(sets_.open & ~two) && !IsEmpty(two & ~three)) return two & ~three;
  std::array<CellSet, 4> count{};  // of each cell's candidates, in binary
  for (CellSet carry : sets_.places) {
    for (CellSet& bit : count) {
      bit ^= carry;
      carry &= ~bit;
    }
  }
  CellSet tightest = sets_.open;
  for (int bit = 3; bit >= 0; --bit) {
    if (const CellSet lower = tightest & ~count[bit]; !IsEmpty(lower)) tightest = lower;
  }
  return tightest;
}

}  // namespace ninefold
