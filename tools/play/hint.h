// The game's Hint: the steps of `explain` up to the next digit, laid out as pages to read in order.
#ifndef NINEFOLD_TOOLS_PLAY_HINT_H_
#define NINEFOLD_TOOLS_PLAY_HINT_H_

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "ninefold/types.h"
#include "tools/play/watch.h"

namespace ninefold {

// A contradiction takes a page that supposes a digit, one for each link of its chain, and a last
// one, back at its own depth, that removes the digit.
struct HintPage {
  std::string technique;  // or "suppose"; or "choice" or "solution" for a digit that no step gives
  std::string text;
  int depth = 0;  // how many suppositions it rests on

  // What it is about.
  std::vector<int> cells = {};
  std::vector<int> units = {};
  unsigned digits = 0;  // as bits

  std::vector<Placement> placed = {};
  std::vector<Placement> removed = {};
};

// For a board that is unfinished and has a solution. The last page places the digit, and no page
// rests on anything but the board and the pages before it.
absl::StatusOr<std::vector<HintPage>> FindHint(const Grid& board);

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_PLAY_HINT_H_
