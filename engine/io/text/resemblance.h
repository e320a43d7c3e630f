// Tells text that was meant as a puzzle, or a part of one, from text that was not. What it passes
// is never skipped in silence.
#ifndef NINEFOLD_ENGINE_IO_TEXT_RESEMBLANCE_H_
#define NINEFOLD_ENGINE_IO_TEXT_RESEMBLANCE_H_

#include <string>
#include <string_view>

namespace ninefold {

// A word of about 81 cells: one with a stray letter, an unknown blank, or too few or many cells.
bool ResemblesGrid(std::string_view word);

// The first such word of a line, or an empty one.
std::string_view FindGridLikeWord(std::string_view line);

// A line that holds about a whole grid's cells, in one word or many.
bool ResemblesPuzzleRow(std::string_view line);

// A trimmed line that is a comment, and no record: "#2 PUZZLE" has an id, but "#PUZZLE" was
// commented out.
bool IsRemark(std::string_view line);

// Why a field's text is not a puzzle.
std::string ExplainText(std::string_view text);

// Whether a field beside complete grids may be their puzzle, although none could be read from it.
// `name` is its column's or its key.
bool MayHidePuzzle(std::string_view name, std::string_view text);

// Names that people give to columns and keys.
bool IsPuzzleName(std::string_view name);
bool IsSolutionName(std::string_view name);
bool IsLabelName(std::string_view name);  // those, and looser ones

bool IsNumber(std::string_view text);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_TEXT_RESEMBLANCE_H_
