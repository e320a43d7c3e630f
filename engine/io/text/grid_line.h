// One line of a nine-line grid: plain, spaced, separated or drawn.
#ifndef NINEFOLD_ENGINE_IO_TEXT_GRID_LINE_H_
#define NINEFOLD_ENGINE_IO_TEXT_GRID_LINE_H_

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ninefold {

struct GridLine {
  std::array<std::uint8_t, 9> cells = {};
  std::string fault = {};  // why it is not nine cells; empty if it is

  // A line of nine dashes may be a rule, and one of bare commas an empty row. Such a line is
  // doubtful: it is a row only in a grid that writes its blanks that way.
  bool doubtful = false;
  char blank = '\0';  // how this line writes a blank; kEmptyField for an empty field

  // If blanks are empty fields, a stray separator would shift the cells, so this must be the same
  // all through the grid.
  std::size_t fields = 0;
};

inline constexpr char kEmptyField = ',';

// Nothing if the line is no part of a grid. `within` says that earlier lines have begun one, where
// even a very short line of cells is a broken row and not a number.
std::optional<GridLine> ReadGridLine(std::string_view line, bool within);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_TEXT_GRID_LINE_H_
