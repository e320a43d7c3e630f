// Takes the words out of a reply. What is left are blocks of cells, in which the grid finder can
// look without being misled by a sentence that touches a row.
#ifndef NINEFOLD_ENGINE_SCORING_PROSE_H_
#define NINEFOLD_ENGINE_SCORING_PROSE_H_

#include <string>
#include <string_view>
#include <vector>
#include "engine/scoring/cell_counter.h"

namespace ninefold {

// Lines that no prose divides.
struct CellBlock {
  std::string text;
  bool quoted = true;       // every row of it stands behind words, as in "Row 4 is 4 5 1 ..."
  bool ends_reply = false;  // so it may have been cut off
};

std::vector<CellBlock> RemoveProse(std::string_view text, const CellCounter& counter);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SCORING_PROSE_H_
