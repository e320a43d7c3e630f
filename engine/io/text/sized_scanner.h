// What GridScanner does, for every notation but the classic one. A grid is a word, a run of cells,
// or as many rows as its side, and a line of a few numbers above it may state its size.
#ifndef NINEFOLD_ENGINE_IO_TEXT_SIZED_SCANNER_H_
#define NINEFOLD_ENGINE_IO_TEXT_SIZED_SCANNER_H_

#include <vector>

#include "engine/io/layout.h"
#include "engine/io/text/scan.h"
#include "engine/io/text/sized_line.h"

namespace ninefold {

class SizedScanner : public Scan {
 public:
  struct Result {
    Step step;
    std::vector<Find> finds = {};
    // The blanks of the sure rows and grids that it took, and those of the doubtful ones.
    BlankSet sure_blanks = 0;
    BlankSet doubtful_blanks = 0;
  };

  // Takes a step from `at`. Unless the text is the `last`, it ends with a line feed.
  Result Next(const Frame& frame, bool last, Cursor& at);

 private:
  Result NextOfSize(Geometry geometry, Cursor& at);
  SizedLine* Take(Cursor& cursor);
  Find TakeRows(Cursor& cursor);
  bool PassSpacers(Cursor& cursor);

  const Frame* frame_ = nullptr;
  Notation notation_;  // of one size
  bool reached_end_ = false;
  BlankSet sure_blanks_ = 0;
  BlankSet doubtful_blanks_ = 0;
  SizedLineReader reader_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_TEXT_SIZED_SCANNER_H_
