// What a search for grids turns up.
#ifndef NINEFOLD_ENGINE_IO_TEXT_FIND_H_
#define NINEFOLD_ENGINE_IO_TEXT_FIND_H_

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/types/span.h"
#include "engine/io/chunk.h"
#include "engine/io/text/words.h"

namespace ninefold {

struct Find {
  enum Kind : std::uint8_t { kGrid, kPencilMarks, kBroken };

  // It is broken if its blanks do not go together.
  static Find Of(absl::Span<const Cell> cells, Geometry geometry = {});
  static Find Of(const Candidates& marks, std::string_view text);
  static Find Broken(std::string fault, std::string_view text);
  // The same in a notation other than the classic one, whose scanner knows what was `meant`.
  static Find Broken(Geometry geometry, std::string fault, std::string_view text, bool meant);

  bool IsComplete() const { return kind == kGrid && blanks == 0; }
  bool IsPuzzle() const { return kind != kBroken && !IsComplete(); }

  // Whether it is a grid, or most of one, and not a scrap of a row.
  bool SeemsMeant() const;

  void AddTo(Chunk& chunk, std::string_view row, std::uint64_t line) const;

  Kind kind = kGrid;
  bool other_size = false;         // broken, because it is not of the file's size
  std::optional<bool> meant = {};  // broken, and its format shows whether it was meant as a grid
  bool numbers = false;            // its digits above 9 are written as numbers
  BlankSet blanks = 0;
  AnyGrid grid;                             // of pencil marks, the cells with one candidate
  std::shared_ptr<const Candidates> marks;  // only of pencil marks
  std::string fault;                        // why it is broken
  std::string_view text;                    // from its first cell to its last

  // Where each cell stands, if that was asked for and each has a place.
  std::vector<std::string_view> places;
};

using Finds = absl::Span<const Find>;

// Whether the one has all the givens of the other, as a solution or a game in progress does.
bool Related(GridView one, GridView other);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_TEXT_FIND_H_
