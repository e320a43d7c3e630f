// The fast path for rows: no field is stored, and each byte is looked at about once. It takes only
// rows about which there can be no doubt, and leaves the rest to the row parser.
#ifndef NINEFOLD_ENGINE_IO_TEXT_COMMON_ROWS_H_
#define NINEFOLD_ENGINE_IO_TEXT_COMMON_ROWS_H_

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "engine/io/chunk.h"

namespace ninefold {

// A row up to this length has no room for a grid outside the layout's columns of grids.
std::size_t LongestPlainRow(const Layout& layout);

class CommonRows {
 public:
  // For the rows of `text`. Labels are not read.
  CommonRows(const Layout& layout, std::string_view text);

  // Takes rows from the front of `text` up to the first that is not plain.
  void Take(std::string_view& text, std::uint64_t& line, Chunk& chunk) const;

 private:
  // Each of these returns the line feed that ends the row at `at`, or null to leave the row.
  template <class Width>
  const char* ReadBare(const char* at, Grid& puzzle) const;
  template <class Width>
  const char* ReadLeading(const char* at, const char* end, Grid& puzzle) const;
  const char* ReadAmongFields(const char* at, const char* end, Grid& puzzle) const;

  // Returns the end of the last of 81 one-cell fields, or null.
  const char* ReadSpread(const char* at, const char* end, Grid& puzzle) const;

  // The start of the next field, which is past `end` after the last, or null to leave the row.
  const char* SkipField(const char* at, const char* end) const;

  char blank_;
  char separator_;
  Column column_;
  int fields_after_;
  std::ptrdiff_t longest_;
  bool empty_blanks_;
  bool alone_;  // the layout has no other field
  bool quotes_;
  bool usable_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_TEXT_COMMON_ROWS_H_
