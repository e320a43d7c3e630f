#include "engine/core/grid.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ninefold {
namespace {

template <class Shape>
bool RepeatsDigit(Shape shape, const std::uint8_t* cells) {
  unsigned repeated = 0;
  std::array<unsigned, Shape::kLargestSide> columns{};
  for (int band = 0; band < shape.box_columns; ++band) {
    std::array<unsigned, Shape::kLargestSide> boxes{};
    for (int row = 0; row < shape.box_rows; ++row) {
      unsigned in_row = 0;
#pragma GCC unroll 9
      for (int column = 0; column < shape.box_rows * shape.box_columns; ++column) {
        const unsigned digit = (1U << *cells++) >> 1;
        unsigned& box = boxes[column / shape.box_columns];
        repeated |= digit & (in_row | columns[column] | box);
        in_row |= digit;
        columns[column] |= digit;
        box |= digit;
      }
    }
  }
  return repeated != 0;
}

// Without a branch: which cells are givens cannot be predicted.
template <class Shape>
bool FillsIn(Shape shape, const std::uint8_t* solution, const std::uint8_t* puzzle) {
  unsigned wrong = 0;
  for (int cell = 0; cell < shape.cells(); ++cell) {
    wrong |= static_cast<unsigned>(solution[cell] - 1U >= static_cast<unsigned>(shape.side())) |
             puzzle[cell] * (puzzle[cell] ^ solution[cell]);
  }
  return wrong == 0;
}

}  // namespace

std::optional<Grid> ParseGrid(std::string_view text) {
  const std::optional<AnyGrid> grid = ParseGrid(text, {});
  return grid ? std::optional(grid->classic()) : std::nullopt;
}

std::optional<AnyGrid> ParseGrid(std::string_view text, Geometry geometry) {
  if (std::ssize(text) != geometry.cells()) return std::nullopt;
  AnyGrid grid(geometry);
  std::uint8_t* cell = grid.begin();
  for (const char c : text) {
    const int digit = c <= '9' ? c - '0' : (c | 0x20) >= 'a' ? (c | 0x20) - 'a' + 10 : 0;
    const bool given = digit >= 1 && digit <= geometry.side();
    if (!given && kBlanks.find(c) == std::string_view::npos) return std::nullopt;
    *cell++ = given ? digit : 0;
  }
  return grid;
}

std::string ToString(GridView grid, char blank, std::string_view symbols) {
  std::string text(grid.size(), blank);
  for (int cell = 0; cell < grid.size(); ++cell) {
    if (grid[cell] != 0) text[cell] = grid[cell] <= symbols.size() ? symbols[grid[cell] - 1] : '?';
  }
  return text;
}

AnyGrid PatternedGrid(Geometry geometry) {
  AnyGrid grid(geometry);
  for (int cell = 0; cell < grid.size(); ++cell) {
    const int row = cell / geometry.side();
    grid[cell] =
        (cell + row * geometry.box_columns + row / geometry.box_rows) % geometry.side() + 1;
  }
  return grid;
}

int CountGivens(GridView grid) {
  if (grid.geometry().IsClassic()) return kCells - std::count(grid.data(), grid.data() + kCells, 0);
  return grid.size() - std::ranges::count(grid, 0);
}

unsigned DigitsLeftFor(GridView grid, int cell) {
  const Geometry geometry = grid.geometry();
  unsigned digits = geometry.all_digits();
  for (const int unit : geometry.UnitsOf(cell)) {
    for (int place = 0; place < geometry.side(); ++place) {
      const int peer = geometry.CellOfUnit(unit, place);
      if (peer != cell) digits &= ~((1U << grid[peer]) >> 1);
    }
  }
  return digits;
}

bool FillSingles(AnyGrid& grid) {
  const Geometry geometry = grid.geometry();
  std::array<unsigned, 3 * kLargestSide> used = {};
  const auto place = [&](int cell, int digit) {
    grid[cell] = digit;
    for (const int unit : geometry.UnitsOf(cell)) used[unit] |= (1U << digit) >> 1;
  };
  const auto candidates = [&](int cell) {
    const auto [row, column, box] = geometry.UnitsOf(cell);
    return geometry.all_digits() & ~(used[row] | used[column] | used[box]);
  };
  if (HasConflict(grid)) return false;
  for (int cell = 0; cell < grid.size(); ++cell) place(cell, grid[cell]);
  for (int unit = 0, quiet = 0; quiet++ < geometry.units(); unit = (unit + 1) % geometry.units()) {
    if (used[unit] == geometry.all_digits()) continue;
    std::array<int, kLargestSide> blanks;
    int count = 0;
    unsigned once = used[unit];
    unsigned twice = 0;
    for (int i = 0; i < geometry.side(); ++i) {
      const int cell = geometry.CellOfUnit(unit, i);
      if (grid[cell] != 0) continue;
      blanks[count++] = cell;
      twice |= once & candidates(cell);
      once |= candidates(cell);
    }
    if (once != geometry.all_digits()) return false;
    for (const int cell : absl::MakeSpan(blanks.data(), count)) {
      const unsigned digits = candidates(cell);
      const unsigned hidden = digits & ~twice;
      if (digits == 0) return false;
      if (hidden == 0 && !std::has_single_bit(digits)) continue;
      place(cell, std::countr_zero(hidden != 0 ? hidden : digits) + 1);
      quiet = 0;
    }
  }
  return true;
}

bool HasConflict(GridView grid) {
  return grid.geometry().IsClassic() ? RepeatsDigit(Classic(), grid.data())
                                     : RepeatsDigit(grid.geometry(), grid.data());
}

bool Solves(GridView solution, GridView puzzle) {
  const Geometry geometry = puzzle.geometry();
  if (solution.geometry() != geometry) return false;
  const bool fills = geometry.IsClassic() ? FillsIn(Classic(), solution.data(), puzzle.data())
                                          : FillsIn(geometry, solution.data(), puzzle.data());
  return fills && !HasConflict(solution);
}

}  // namespace ninefold
