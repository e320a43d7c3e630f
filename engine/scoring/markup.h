// Takes Markdown, LaTeX, HTML and end tokens out of a reply, so that its grids stand as plain text.
#ifndef NINEFOLD_ENGINE_SCORING_MARKUP_H_
#define NINEFOLD_ENGINE_SCORING_MARKUP_H_

#include <string>
#include <string_view>
#include "engine/scoring/cell_counter.h"

namespace ninefold {

// Sets `plain`. Whatever ends a row in the markup becomes a line feed.
void RemoveMarkup(std::string_view text, const CellCounter& counter, std::string& plain);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SCORING_MARKUP_H_
