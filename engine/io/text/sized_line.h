// Tells what one line is to a search for grids of one geometry, in any notation but the classic.
#ifndef NINEFOLD_ENGINE_IO_TEXT_SIZED_LINE_H_
#define NINEFOLD_ENGINE_IO_TEXT_SIZED_LINE_H_

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "absl/types/span.h"
#include "engine/io/text/find.h"
#include "engine/io/text/words.h"

namespace ninefold {

struct SizedLine {
  enum Kind {
    kGap,
    kComment,
    kTitle,
    kNumbers,  // a few cells, which are a title if they state the size of the grid below
    kRow,
    kBroken,  // nearly a row
    kWhole,   // whole grids, or what was meant as one
  };

  Kind kind = kTitle;
  std::vector<Cell> cells = {};  // of a row
  BlankSet blanks = 0;
  bool doubtful = false;  // a row that may as well be a rule or a spacer
  bool worded = false;    // a row with words beside it
  std::string fault = {};
  std::vector<Find> wholes = {};
};

class SizedLineReader {
 public:
  // The notation has one size. The result lasts until the next call.
  SizedLine& Read(std::string_view line, const Notation& notation, bool prose);

 private:
  // Consecutive words that each hold `width` cells.
  struct CellRun {
    std::size_t first_word;
    std::size_t words;
    std::vector<Cell> cells;
  };

  SizedLine::Kind KindOf(std::string_view padded);
  bool FindGridWords();
  bool ReadFields(std::string_view line);
  std::vector<CellRun> RunsOf(int width) const;
  bool IsCutOut(const CellRun& run, int width) const;
  bool ReadWord(const Word& word, int width, std::vector<Cell>& cells) const;
  bool TakeGrids(absl::Span<const Cell> cells);
  SizedLine::Kind Resemblance(std::string_view padded);

  const Notation* notation_ = nullptr;
  Geometry geometry_;
  bool prose_ = false;
  SizedLine line_;
  std::vector<Word> words_;
};

// Reads a word that is a character for each cell of the notation's geometry, or of any of its
// sizes.
bool ReadGridWord(std::string_view word, const Notation& notation, Find& find);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_TEXT_SIZED_LINE_H_
