// Tells text that was meant as a puzzle from titles and names, and says what is wrong with it.
#ifndef NINEFOLD_ENGINE_IO_TEXT_RESEMBLANCE_H_
#define NINEFOLD_ENGINE_IO_TEXT_RESEMBLANCE_H_

#include <string>
#include <string_view>

namespace ninefold {

// Whether a word is a grid or close to one: some cells more or fewer, a stray letter, or a blank
// that is not one of ours.
bool ResemblesGrid(std::string_view word);

// The first word of a line that does, or nothing.
std::string_view FindGridLikeWord(std::string_view line);

// Whether a line has such a word, or about a grid's worth of cells and little else.
bool ResemblesPuzzleRow(std::string_view line);

// Why `text` is not 81 cells.
std::string ExplainText(std::string_view text);

// Whether people give that name to a column of puzzles, or of solutions.
bool IsPuzzleName(std::string_view name);
bool IsSolutionName(std::string_view name);

// The same, with the vaguer names that machine learning has for an answer.
bool IsLabelName(std::string_view name);

// Whether `text` is a decimal number, such as 27, -3.5 or 1e+06.
bool IsNumber(std::string_view text);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_TEXT_RESEMBLANCE_H_
