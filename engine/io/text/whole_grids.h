// Finds the grids that stand whole on one line: 81 cells in one word, in groups, spaced or in
// brackets, with any words around them; and pencil marks.
#ifndef NINEFOLD_ENGINE_IO_TEXT_WHOLE_GRIDS_H_
#define NINEFOLD_ENGINE_IO_TEXT_WHOLE_GRIDS_H_

#include <optional>
#include <string_view>
#include <vector>

#include "absl/types/span.h"
#include "engine/core/geometry.h"
#include "engine/io/text/find.h"

namespace ninefold {

// Consecutive words that hold equally many cells, and that no bracket or label divides.
struct Run {
  absl::Span<const Word> words;
  int cells = 0;
};

// Takes the first run, or the first word if that holds no cells.
Run TakeRun(absl::Span<const Word>& words);

// The digits of a word such as "1479", which must rise. An .sdx file puts 'u' before some.
std::optional<DigitSet> CandidateList(std::string_view word);

// Whether a colon after a grid is followed by several of HoDoKu's deleted candidates.
bool HasDeletions(std::string_view line);

// Appends them to `finds`. If there are any, what merely resembles one is appended as broken.
// `words` are those of `line`, and `full_stop` is as in Frame.
void FindWholeGrids(std::string_view line, absl::Span<const Word> words, bool full_stop,
                    std::vector<Find>& finds);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_TEXT_WHOLE_GRIDS_H_
