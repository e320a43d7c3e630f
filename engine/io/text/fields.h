// Splits rows of text into fields, and reads a grid from them.
//
// A field is quoted if it starts with a quote whose partner ends it. It may then hold separators,
// doubled quotes and line breaks. Any other quote is an ordinary character, so a stray one cannot
// swallow the rows after it.
#ifndef NINEFOLD_ENGINE_IO_TEXT_FIELDS_H_
#define NINEFOLD_ENGINE_IO_TEXT_FIELDS_H_

#include <cstddef>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/types/span.h"
#include "engine/io/table.h"
#include "ninefold/types.h"

namespace ninefold {

inline constexpr std::string_view kSeparators = ",;\t|: ";

struct Field {
  std::string_view text;  // without the spaces or quotes around it
  bool quoted = false;

  // With doubled quotes undone.
  std::string Value() const;
};

using Fields = std::vector<Field>;

// Stops after `most` fields.
void SplitRow(std::string_view row, char separator, Fields& fields,
              std::size_t most = std::numeric_limits<std::size_t>::max());
Fields SplitRow(std::string_view row, char separator);

// The length of the first row of `text`, without its line feed. Nothing if a quote is still open at
// the end of `text` and more may follow.
std::optional<std::size_t> RowLength(std::string_view text, char separator, bool last);

// The cell that a field holds: one character, or a digit as numeric libraries write it ("5.0").
// '\0' if it holds none.
char CellOf(std::string_view field);

// The fields up to the last that is not empty.
std::size_t FilledWidth(const Fields& fields);

// Reads the grid in a column, and returns its text, or nothing if there is no grid. A field may go
// on after its 81 cells, past a separator of another kind. `blank` is the likeliest blank.
std::optional<std::string_view> ReadColumn(const Fields& fields, Column column, char blank,
                                           Grid& grid);

// Why ReadColumn found no grid.
std::string ExplainColumn(const Fields& fields, Column column);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_TEXT_FIELDS_H_
