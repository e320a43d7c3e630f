// What the readers keep of one puzzle: its row, its fields, its labels and where its grids stand.
#ifndef NINEFOLD_ENGINE_IO_RECORD_H_
#define NINEFOLD_ENGINE_IO_RECORD_H_

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "engine/core/any_grid.h"
#include "engine/core/cell_text.h"
#include "ninefold/types.h"

namespace ninefold {

// A record that was meant as a puzzle, but is not one.
struct Malformed {
  std::string file;
  std::uint64_t line;
  std::string cause;

  // "FILE:LINE: malformed: CAUSE"
  std::string Message() const;
};

// A stated solution.
struct Label {
  enum State : std::uint8_t {
    kEmpty,
    kGrid,    // of the puzzle's size; it may still hold blanks or break the rules
    kBroken,  // something else
  };

  State state = kEmpty;
  GridView grid = {};
  std::array<char, 30> name = {};  // the start of its column's or key's, ended by a zero

  Label& Named(std::string_view text) {
    name[text.copy(name.data(), name.size() - 1)] = '\0';
    return *this;
  }
};

// Whether `part` is a view into `whole`.
inline bool LiesIn(std::string_view part, std::string_view whole) {
  const std::less_equal<> precedes;
  return precedes(whole.data(), part.data()) && precedes(part.end(), whole.end());
}

struct Field {
  enum Kind : std::uint8_t {
    kText,
    kJson,    // a number, a literal, an array or an object
    kCell,    // one of a grid's columns
    kJoined,  // a grid that is not one text, such as an array; as text it is its cells
  };

  std::string_view name = {};  // its key, or its column's name in the header
  std::string_view text = {};  // without quotes or escapes; other JSON as it came, and null empty
  std::string_view raw = {};   // as it came
  int place = -1;              // its column in a CSV; a field that has none goes by its name
  Kind kind = kText;
  std::uint8_t depth = 0;  // a field that is nested follows the one that holds it
  bool puzzle = false;     // it holds the record's puzzle
  bool label = false;      // it holds a label
  bool reply = false;      // it is one of Input::replies
};

// A grid that goes with a record's puzzle, and so must be transformed with it.
struct PlacedGrid {
  // A stretch of text, counted from the start of the field's.
  struct Extent {
    std::uint32_t offset;
    std::uint32_t size;
  };
  enum Kind : std::uint8_t {
    kWhole,       // its text is replaced by a character for each cell
    kCellByCell,  // each cell has an extent of its own
    kPencilMarks,
  };

  GridView grid;
  Kind kind;
  bool numbers;  // its digits above 9 are written as numbers
  bool moves;    // false for a grid that is only here to be printed as kJoined
  BlankSet blanks;
  std::uint32_t field;  // among the record's
  Extent extent;
  std::uint32_t more;  // where its cells' extents, or its marks, are in the chunk
};

// What detection needs to know of the way in which some grids were written.
struct Writing {
  BlankSet blanks = 0;
  bool lower_case = false;
};

struct Record {
  std::string_view row;    // as it came, without the line feed; empty if the puzzle had no row
  std::uint64_t line = 0;  // from 1; a grid's first line
  std::uint32_t first_label = 0;
  std::uint16_t labels = 0;
  bool malformed = false;
  bool pencil = false;  // the puzzle is in candidates()
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_RECORD_H_
