// Splits rows of text into fields, and reads a column of them.
//
// A field is quoted if it starts with a quote whose partner ends it. It may then hold separators,
// doubled quotes and line breaks. Any other quote is an ordinary character, so a stray one cannot
// swallow the rows after it.
#ifndef NINEFOLD_ENGINE_IO_TEXT_FIELDS_H_
#define NINEFOLD_ENGINE_IO_TEXT_FIELDS_H_

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/io/grid_finder.h"
#include "engine/io/layout.h"

namespace ninefold {

inline constexpr std::string_view kSeparators = ",;\t|: ";

// As many as a spreadsheet has.
inline constexpr std::size_t kMostFields = 16384;

struct TextField {
  std::string_view text;  // without the spaces or quotes around it
  std::string_view with_spaces;
  std::string_view raw;  // with its quotes
  bool quoted = false;

  // With doubled quotes undone.
  std::string Value() const;
};

using TextFields = std::vector<TextField>;

// False if there is more to the row than kMostFields and empty ones.
bool SplitRow(std::string_view row, char separator, TextFields& fields);
TextFields SplitRow(std::string_view row, char separator);

// The length of the first row of `text`, without its line feed. Nothing if a quote is still open at
// the end of `text` and more may follow.
std::optional<std::size_t> RowLength(std::string_view text, char separator, bool last);

// The fields up to the last that is not empty.
std::size_t FilledWidth(const TextFields& fields);

// The text of a column, and the grids in it.
std::string_view TextOf(const TextFields& fields, Column column);
Finds ReadColumn(const TextFields& fields, Column column, GridFinder& finder);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_TEXT_FIELDS_H_
