// Goes through a text and takes its grids, in whatever way each is drawn. Every line is a gap, a
// title, or part of a find: whatever resembles a grid but is none is found as broken.
#ifndef NINEFOLD_ENGINE_IO_TEXT_GRID_SCANNER_H_
#define NINEFOLD_ENGINE_IO_TEXT_GRID_SCANNER_H_

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/io/layout.h"
#include "engine/io/text/grid_builder.h"
#include "engine/io/text/sized_scanner.h"
#include "engine/io/text/stencil.h"

namespace ninefold {

class GridScanner : public Scan {
 public:
  explicit GridScanner(const Frame& frame = {}) : frame_(frame) {}

  // The text starts where a grid ended, or at the start of the file. Unless it is the `last`, it
  // ends with a line feed.
  void Start(std::string_view text, std::uint64_t line, bool last);
  Step Next();

  absl::Span<Find> finds() { return {finds_.data(), found_}; }
  std::uint64_t found_line() const { return found_line_; }

  // What has not been taken.
  std::string_view rest() const { return at_.rest; }
  std::uint64_t line() const { return at_.line; }

  void set_frame(const Frame& frame);
  void set_keeps_places(bool keeps) { keeps_places_ = keeps; }

  // What the lines since Start had: the blanks of sure rows and grids, and those of doubtful ones.
  BlankSet sure_blanks() const { return sure_blanks_; }
  BlankSet doubtful_blanks() const { return doubtful_blanks_; }
  // Whether the lines with empty fields so far were drawn in more ways than one.
  bool mixed() const { return mixed_; }

  // What speaks against the frame, in the text since Start.
  struct Penalty {
    int odd_titles = 0;  // skipped lines that are nearly rows
    int row_titles = 0;  // skipped lines that are exactly like rows
    int odd_gaps = 0;    // grids with a gap in an unusual place
  };
  const Penalty& penalty() const { return penalty_; }

  // The next line, whatever it is. Null at the end.
  const GridLine* TakeLine() { return Take(at_); }

 private:
  struct Attempt {
    Cursor end;
    int rows;
    bool regular = true;    // in where its gaps are
    bool bare_gap = false;  // one is a line of separators
  };

  const GridLine* Take(Cursor& cursor);
  Step NextOfOtherNotation();
  const GridLine* PeekPastGaps(Cursor& cursor);
  bool Starved() const { return reached_end_ && !last_; }
  bool MaySkip(const GridLine& line) const;
  static void NoteSkipped(const GridLine& line, Penalty& penalty);
  Step PassBetween();
  bool SkipSpacers(Cursor& cursor) const;
  bool StartsWithTitle(Cursor after);
  bool RunsOn(Cursor cursor, int lines = 1);
  bool TakeByStencil(Cursor& cursor);
  Attempt Assemble(Cursor cursor);
  Step TakeWholes(Cursor after);
  Step TakeGrid(Cursor start);
  void Learn(Cursor from, Cursor to);

  Frame frame_;
  bool keeps_places_ = false;
  bool last_ = true;
  bool reached_end_ = false;  // in looking ahead for this step
  Cursor at_ = {};
  BlankSet sure_blanks_ = 0;
  BlankSet doubtful_blanks_ = 0;
  std::optional<std::pair<GridLine::Kind, char>> drawing_;  // of the last such line
  bool mixed_ = false;
  Penalty penalty_;

  LineClassifier classifier_;
  SizedScanner sized_;
  GridLine gap_ = {.kind = GridLine::kGap};
  GridLine title_ = {.kind = GridLine::kTitle};
  GridBuilder builder_;
  Stencil stencil_;
  std::string spacers_;  // the frame's lines above the last grid that the stencil fitted
  // The latest gaps. A box's top and bottom lie outside the stencil, and are slow to classify.
  std::array<std::string, 4> known_gaps_;
  std::size_t gaps_learnt_ = 0;
  std::vector<Find> finds_ = std::vector<Find>(1);
  std::size_t found_ = 0;
  std::uint64_t found_line_ = 0;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_TEXT_GRID_SCANNER_H_
