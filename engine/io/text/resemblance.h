// Tells text that was meant as a puzzle, or a part of one, from text that was not. What it passes
// is never skipped in silence.
#ifndef NINEFOLD_ENGINE_IO_TEXT_RESEMBLANCE_H_
#define NINEFOLD_ENGINE_IO_TEXT_RESEMBLANCE_H_

#include <optional>
#include <string>
#include <string_view>

#include "engine/io/notation.h"

namespace ninefold {

// A word of about 81 cells: one with a stray letter, an unknown blank, or too few or many cells.
bool ResemblesGrid(std::string_view word);

// The first such word of a line, or an empty one.
std::string_view FindGridLikeWord(std::string_view line);

// The same two in any notation.
bool ResemblesGrid(std::string_view word, const Notation& notation);
std::string_view FindGridLikeWord(std::string_view line, const Notation& notation);

// A line that holds about a whole grid's cells, in one word or many.
bool ResemblesPuzzleRow(std::string_view line);

// A trimmed line that is a comment, and no record: "#2 PUZZLE" has an id, but "#PUZZLE" was
// commented out.
bool IsRemark(std::string_view line);

// Why a field's text is not a puzzle.
std::string ExplainText(std::string_view text);
std::string ExplainText(std::string_view text, const Notation& notation);

// Whether a line that is no puzzle and no row of one may be skipped: it is prose, a rule or a
// number.
bool IsPlain(std::string_view line);

// The side of a 4x4 grid, or of one larger than 9x9, if the text is all of one, or a row of one.
std::optional<int> OtherSide(std::string_view text);
// Why a grid of that side is not read in a file of `own` ones.
std::string ExplainSide(int side, Geometry own);

// Whether a word has as many symbols and blanks as some size of grid has cells.
bool IsWordOfSomeSize(std::string_view word);

inline constexpr const char* kAnotherLayout = "it holds a grid in another layout than the file's";

// A shorter text is reported as a damaged grid only where a puzzle is due.
inline constexpr std::size_t kShortestDamagedGrid = 72;
constexpr std::size_t ShortestDamagedGrid(Geometry geometry) { return geometry.cells() * 8 / 9; }
constexpr std::size_t ShortestDamagedGrid(const Notation& notation) {
  return ShortestDamagedGrid(notation.any_size ? GeometryOfBox(2, 2) : notation.geometry);
}

// Whether a line starts like JSON with a key or a string, or like a member of an object.
bool StartsLikeJson(std::string_view line);

// Whether a line seems to begin or end a table's row whose quoted field runs over several lines.
// A complete grid in it is then the label of a puzzle on another line.
bool IsPieceOfRow(std::string_view line);

// Nothing, or a word for nothing, such as NA.
bool IsMissing(std::string_view text);

bool IsNumber(std::string_view text);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_TEXT_RESEMBLANCE_H_
