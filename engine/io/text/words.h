// Cuts a line into words, and tells which of them are cells.
#ifndef NINEFOLD_ENGINE_IO_TEXT_WORDS_H_
#define NINEFOLD_ENGINE_IO_TEXT_WORDS_H_

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/core/cell_text.h"
#include "engine/io/notation.h"

namespace ninefold {

struct Cell {
  std::string_view text;  // where it stands; null for a blank that has no place of its own
  std::uint8_t digit = 0;
  BlankSet blank = 0;
};

// The one cell that a word or field is: a character, a float ("5.0"), -1, null, None or NaN.
std::optional<Cell> CellOf(std::string_view word);

// The same for a whole field, in which nothing at all is a blank too.
std::optional<Cell> CellOfField(std::string_view field);

// The same two in any notation. A number, with or without a fraction of 0, is one cell too.
std::optional<Cell> CellOf(std::string_view word, const Notation& notation);
std::optional<Cell> CellOfField(std::string_view field, const Notation& notation);

struct Word {
  std::string_view text;
  int cells = 0;        // 0 unless it is nothing else
  int closes = 0;       // the brackets after it
  bool opens = false;   // a bracket stands before it
  bool labels = false;  // ':' or '=' stands after it
};

// Spaces, punctuation, brackets and box drawing stand between words.
void SplitWords(std::string_view line, std::vector<Word>& words);

// Stores word.cells cells, and returns the end of them.
Cell* ReadWord(const Word& word, Cell* cells);

// The bytes of the separator that `text` starts with, or 0.
int SeparatorLength(std::string_view text);

// Such as 4.3E+78: what a spreadsheet makes of 81 digits.
bool IsHugeNumber(std::string_view word);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_TEXT_WORDS_H_
