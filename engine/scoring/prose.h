// Takes the words out of a reply. What is left are blocks of cells, in which the grid finder can
// look without being misled by a sentence that touches a row.
#ifndef NINEFOLD_ENGINE_SCORING_PROSE_H_
#define NINEFOLD_ENGINE_SCORING_PROSE_H_

#include <string>
#include <string_view>
#include <vector>

namespace ninefold {

// Lines that no prose divides.
struct CellBlock {
  std::string text;
  bool quoted = true;       // every row of it stands behind words, as in "Row 4 is 4 5 1 ..."
  bool ends_reply = false;  // so it may have been cut off
};

std::vector<CellBlock> RemoveProse(std::string_view text);

// The text's digits from 1 to 9.
std::string GivensIn(std::string_view text);

// Whether those only number the columns, from 0 or 1.
bool CountsUp(std::string_view text);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SCORING_PROSE_H_
