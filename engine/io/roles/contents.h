// What the grids that were found in one field amount to.
#ifndef NINEFOLD_ENGINE_IO_ROLES_CONTENTS_H_
#define NINEFOLD_ENGINE_IO_ROLES_CONTENTS_H_

#include <cstdint>
#include <string_view>

#include "absl/types/span.h"
#include "engine/io/record.h"
#include "engine/io/text/find.h"

namespace ninefold {

struct Contents {
  enum Kind : std::uint8_t {
    kNothing,
    kDamaged,   // or several puzzles
    kComplete,  // it ends in a complete grid, maybe after drafts
    kOpen,      // one grid with blanks, maybe stated twice, or with its solution
  };

  // `finds` are those in `text`. A few stray digits are not yet a grid, and count as nothing.
  static Contents Of(std::string_view text, Finds finds);

  // The last complete grid, or null.
  const Find* Solution() const;

  Finds finds = {};
  const Find* grid = nullptr;  // the one that the kind speaks of
  Kind kind = kNothing;
  bool sound = false;  // it could be a record's puzzle
  bool wordy = false;  // there are words, or other grids, beside it
};

// A text as a puzzle: its grid with blanks, or else its complete grid. Otherwise the result is
// broken, and says why.
Find PuzzleIn(std::string_view text, Finds finds, const Notation& notation = {});

// A text as a label: its last complete grid, or else its last. The cells stay in `finds`.
Label LabelIn(std::string_view text, Finds finds);

// Whether `grid` has most of the puzzle's givens, as a label or a draft does, even a wrong one.
bool KeepsGivens(GridView grid, GridView puzzle);

// Whether it has gone further than the puzzle too, and so is not merely a puzzle like it.
bool IsDraft(GridView grid, GridView puzzle);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_ROLES_CONTENTS_H_
