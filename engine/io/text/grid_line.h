// Tells what one line is to a search for grids, as far as the line alone can show.
#ifndef NINEFOLD_ENGINE_IO_TEXT_GRID_LINE_H_
#define NINEFOLD_ENGINE_IO_TEXT_GRID_LINE_H_

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/geometry.h"
#include "engine/io/layout.h"
#include "engine/io/text/find.h"

namespace ninefold {

struct GridLine {
  enum Kind {
    kGap,      // empty, or a rule
    kComment,  // may stand inside a grid, as a gap may
    kTitle,    // ends a grid
    kRow,      // nine cells
    kBroken,   // nearly a row, or a scrap of one
    kWhole,    // whole grids, or what was meant as one
  };

  // A row that may as well be a rule or a spacer.
  bool IsDoubtful() const { return kind == kRow && empty && (blanks & ~kRuleBlanks) == 0; }

  // A row, or nearly one, that may as well be a title such as "Grid 123456789" or "10.1.2024".
  bool IsWeak() const;

  Kind kind = kTitle;
  std::array<Cell, 10> cells = {};  // the row's number may stand before the nine
  int count = 0;                    // 10 if there is a tenth, even an empty one
  BlankSet blanks = 0;
  bool empty = false;  // it has no given
  bool worded = false;
  char separator = '\0';     // its first comma, semicolon, tab or bar
  bool scrap = false;        // it is broken, and too much like a separated row for a title
  bool spare_cells = false;  // the words beside the row could be more of its cells
  bool pencil = false;       // it has lists of candidates
  std::array<DigitSet, 9> marks = {};

  // If blanks are empty fields, a stray separator would shift the cells, so this must be the same
  // all through the grid.
  std::size_t fields = 0;

  std::string fault = {};  // of a broken row
};

class LineClassifier {
 public:
  // The result lasts until the next call.
  const GridLine& Classify(std::string_view line, const Frame& frame = {});

  // Of a line whose kind is kWhole.
  std::vector<Find>& wholes() { return wholes_; }

 private:
  GridLine::Kind KindOf(std::string_view line, const Frame& frame);
  bool IsOfAnotherLayout(std::string_view line) const;
  bool ReadSeparated(std::string_view line);
  bool ReadPencilRow(absl::Span<const Word> words);
  bool ReadRow(absl::Span<const Word> words);
  GridLine::Kind Resemblance(std::string_view padded, absl::Span<const Word> words);

  GridLine line_;
  std::vector<Word> words_;
  std::vector<Cell> cells_;
  std::vector<Find> wholes_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_TEXT_GRID_LINE_H_
