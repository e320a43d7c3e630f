// A set of cells in one vector register.
//
//     lane 0, 1, 2: a band          bit 9 * row + 3 * stack + column, each counted from 0 to 2
//     lane 3: always empty
//
// A cell thus has four coordinates of three values each. Each Other... function gives the cells
// that differ from a member of the set in just that coordinate, and all the rules follow from them.
#ifndef NINEFOLD_ENGINE_RATING_CELL_SET_H_
#define NINEFOLD_ENGINE_RATING_CELL_SET_H_

#include <cstdint>

namespace ninefold {

using CellSet = std::uint32_t __attribute__((vector_size(16)));

inline constexpr std::uint32_t kWholeBand = 0x7FFFFFF;
inline constexpr CellSet kEveryCell = {kWholeBand, kWholeBand, kWholeBand, 0};

inline bool IsEmpty(CellSet cells) { return (cells[0] | cells[1] | cells[2]) == 0; }

inline CellSet OnlyCell(int cell) {
  const std::uint32_t band = cell / 27;
  return reinterpret_cast<CellSet>(CellSet{0, 1, 2, 3} == band) & (1U << cell % 27);
}

// `first` has the cells whose coordinate is 0, and the next value lies `step` bits higher.
inline CellSet OthersAlong(CellSet cells, int step, std::uint32_t first) {
  const std::uint32_t last = first << 2 * step;
  return (cells & (kWholeBand ^ last)) << step | (cells & (kWholeBand ^ first)) >> step |
         (cells & first) << 2 * step | (cells & last) >> 2 * step;
}

inline CellSet OtherColumns(CellSet cells) { return OthersAlong(cells, 1, 0111111111); }
inline CellSet OtherStacks(CellSet cells) { return OthersAlong(cells, 3, 0007007007); }
inline CellSet OtherRows(CellSet cells) {
  return (cells << 9 | cells << 18 | cells >> 9 | cells >> 18) & kWholeBand;
}
inline CellSet OtherBands(CellSet cells) {
  return CellSet{cells[1], cells[2], cells[0], cells[3]} |
         CellSet{cells[2], cells[0], cells[1], cells[3]};
}

// The cells that have another member of a set in their row, in their column and in their box.
struct Sight {
  explicit Sight(CellSet cells) {
    const CellSet beside = OtherColumns(cells);
    const CellSet above = OtherRows(cells);
    row = beside | OtherStacks(beside | cells);
    column = above | OtherBands(above | cells);
    box = beside | OtherRows(beside | cells);
  }

  CellSet InAnyUnit() const { return row | column | box; }
  CellSet InEveryUnit() const { return row & column & box; }

  CellSet row;
  CellSet column;
  CellSet box;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_RATING_CELL_SET_H_
