#include "engine/puzzles/pencil_marks.h"

#include <bit>

#include "engine/core/geometry.h"
#include "engine/core/grid.h"

namespace ninefold {
namespace {

// Nine items that each take a different one of nine choices: a unit's cells and their digits, or
// a digit's rows and their columns. If n items have only n choices between them, no other item
// can take one. Calls `rule_out(item, choices)` for those. A hidden subset is the complement of a
// naked one, and a fish in columns that of one in rows, so this finds them too.
template <class RuleOut>
void FindClosedGroups(const std::array<std::uint16_t, 9>& choices, RuleOut rule_out) {
  int largest = -2;  // a group that leaves out only one open item would make that a single
  for (const unsigned set : choices) largest += kSizeOfSet[set] > 1 ? 1 : 0;
  std::array<std::uint16_t, 9> members{};
  int count = 0;
  for (const std::uint16_t set : choices) {
    members[count] = set;
    count += static_cast<int>(kSizeOfSet[set] > 1) & static_cast<int>(kSizeOfSet[set] <= largest);
  }
  std::array<std::uint16_t, 512> between;
  between[0] = 0;
  for (unsigned group = 1; group < 1U << count; ++group) {
    const unsigned taken = between[group & (group - 1)] | members[std::countr_zero(group)];
    between[group] = taken;
    if (kSizeOfSet[taken] != kSizeOfSet[group] || kSizeOfSet[taken] > largest) continue;
    for (int item = 0; item < 9; ++item) {
      if ((choices[item] & ~taken) != 0) rule_out(item, choices[item] & taken);
    }
  }
}

}  // namespace

PencilMarks::PencilMarks(const Grid& puzzle) {
  std::array<std::array<std::uint32_t, 3>, 10> bands{};
  for (int band = 0; band < 3; ++band) {
    for (int bit = 0; bit < 27; ++bit) bands[puzzle[27 * band + bit]][band] |= 1U << bit;
  }
  Cells givens;
  for (int digit = 1; digit <= 9; ++digit) {
    givens[digit - 1] = CellSet{bands[digit][0], bands[digit][1], bands[digit][2], 0};
  }
  places_.fill(kEveryCell);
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
    places_[digit] = (places_[digit] & ~(seen | filled)) | placed[digit];
  }
  open_ &= ~filled;
  broken_ |= !IsEmpty(clashes);
}

void PencilMarks::Place(int cell, int digit) {
  const CellSet placed = OnlyCell(cell);
  for (CellSet& places : places_) places &= ~placed;
  places_[digit - 1] = (places_[digit - 1] & ~Sight(placed).InAnyUnit()) | placed;
  open_ &= ~placed;
}

Grid PencilMarks::Placed() const {
  Grid grid = {};
  for (int digit = 1; digit <= 9; ++digit) {
    const CellSet filled = PlacesOf(digit) & ~open_;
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
  for (const CellSet places : places_) {
    several |= some & places;
    some |= places;
  }
  Cells singles;
  CellSet any_single{};
  CellSet sound = some;
  for (int digit = 0; digit < 9; ++digit) {
    const CellSet rivalled = Sight(places_[digit]).InEveryUnit();
    sound &= rivalled | places_[digit];
    singles[digit] = places_[digit] & open_ & ~(rivalled & several);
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
    changed |= places_[digit] & removed[digit];
    places_[digit] &= ~removed[digit];
  }
  return !IsEmpty(changed);
}

bool PencilMarks::UseLockedCandidates() {
  Cells removed;
  for (int digit = 0; digit < 9; ++digit) {
    // The three cells that a box shares with a row or column, where the digit can go in any.
    const CellSet across = places_[digit] | OtherColumns(places_[digit]);
    const CellSet down = places_[digit] | OtherRows(places_[digit]);
    const CellSet pointing =
        OtherStacks(across & ~OtherRows(across)) | OtherBands(down & ~OtherColumns(down));
    const CellSet claiming =
        OtherRows(across & ~OtherStacks(across)) | OtherColumns(down & ~OtherBands(down));
    removed[digit] = pointing | claiming;
  }
  return Remove(removed);
}

bool PencilMarks::UseSubsets() {
  std::array<DigitSet, kCells> candidates{};
  for (int digit = 0; digit < 9; ++digit) {
    const CellSet places = places_[digit] & open_;
    for (int band = 0; band < 3; ++band) {
      for (std::uint32_t left = places[band]; left != 0; left &= left - 1) {
        candidates[27 * band + std::countr_zero(left)] |= 1 << digit;
      }
    }
  }
  Cells removed{};
  for (const auto& unit : kCellsOfUnit) {
    std::array<DigitSet, 9> digits;
    for (int i = 0; i < 9; ++i) digits[i] = candidates[unit[i]];
    FindClosedGroups(digits, [&](int i, unsigned taken) {
      for (; taken != 0; taken &= taken - 1) removed[std::countr_zero(taken)] |= OnlyCell(unit[i]);
    });
  }
  return Remove(removed);
}

bool PencilMarks::UseFish() {
  Cells removed{};
  for (int digit = 0; digit < 9; ++digit) {
    std::array<std::uint16_t, 9> columns;
    for (int row = 0; row < 9; ++row) columns[row] = places_[digit][row / 3] >> row % 3 * 9 & 0x1FF;
    FindClosedGroups(
        columns, [&](int row, unsigned taken) { removed[digit][row / 3] |= taken << row % 3 * 9; });
  }
  return Remove(removed);
}

DigitSet PencilMarks::CandidatesOf(int cell) const {
  DigitSet digits = 0;
  for (int digit = 0; digit < 9; ++digit) {
    digits |= (places_[digit][cell / 27] >> cell % 27 & 1) << digit;
  }
  return digits;
}

CellSet PencilMarks::Tightest() const {
  std::array<CellSet, 4> count{};  // of each cell's candidates, in binary
  for (CellSet carry : places_) {
    for (CellSet& bit : count) {
      bit ^= carry;
      carry &= ~bit;
    }
  }
  CellSet tightest = open_;
  for (int bit = 3; bit >= 0; --bit) {
    if (const CellSet lower = tightest & ~count[bit]; !IsEmpty(lower)) tightest = lower;
  }
  return tightest;
}

}  // namespace ninefold
