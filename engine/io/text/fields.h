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

#include "engine/io/layout.h"
#include "engine/io/text/grid_finder.h"

namespace ninefold {

inline constexpr std::string_view kSeparators = ",;\t|: ";

// Grids and names are looked for among this many, as many as a spreadsheet has. Later fields are
// only carried along.
inline constexpr std::size_t kMostFields = 16384;

struct Field {
  std::string_view text;  // without the spaces or quotes around it
  std::string_view with_spaces;
  bool quoted = false;

  // With doubled quotes undone.
  std::string Value() const;
};

class FieldCursor {
 public:
  FieldCursor(std::string_view row, char separator) : row_(row), separator_(separator) {}

  // False after the last.
  bool Next(Field& field);

 private:
  std::string_view row_;
  char separator_;
  std::size_t at_ = 0;
};

using Fields = std::vector<Field>;

// Stops after `most` fields, or kMostFields.
void SplitRow(std::string_view row, char separator, Fields& fields, std::size_t most = kMostFields);
Fields SplitRow(std::string_view row, char separator);

// The length of the first row of `text`, without its line feed. Nothing if a quote is still open at
// the end of `text` and more may follow.
std::optional<std::size_t> RowLength(std::string_view text, char separator, bool last);

// The fields up to the last that is not empty.
std::size_t FilledWidth(const Fields& fields);

Contents& ReadColumn(const Fields& fields, Column column, GridFinder& finder);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_TEXT_FIELDS_H_
