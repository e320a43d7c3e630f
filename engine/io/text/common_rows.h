// The fast path for rows of any format. One program wrote them all, so a row that was read the long
// way becomes the pattern for the next:
//
//   row      7,easy,53..7....      {"id": 7, "level": "easy", "puzzle": "53..7...."}
//   pattern  T,T,#########         {"id": N, "level": "T", "puzzle": "#########"}
//
// T is a text too short for a grid, N a plain number, and # a cell. Every other byte must be the
// same. A row that fits has the same parts with the same roles.
#ifndef NINEFOLD_ENGINE_IO_TEXT_COMMON_ROWS_H_
#define NINEFOLD_ENGINE_IO_TEXT_COMMON_ROWS_H_

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/io/roles/record_builder.h"
#include "engine/io/text/stencil.h"

namespace ninefold {

class CommonRows {
 public:
  // The items of a JSON list are rows too, each ended by a comma, where no fields are kept.
  explicit CommonRows(RecordBuilder& builder, char row_end = '\n')
      : builder_(builder), row_end_(row_end) {}

  // Whether to call Learn for the row that is about to be read the long way.
  bool WantsLesson();

  // The row was one sound record, and must outlive this. Its finds have their places.
  void Learn(std::string_view row, char separator, absl::Span<const Part> parts,
             const Roles& roles);

  // Takes rows from the front of `text` up to the first that does not fit.
  void Take(std::string_view& text, std::uint64_t& line);

 private:
  // What changes from row to row in a part.
  struct Slot {
    enum Kind { kFixed, kText, kQuoted, kNumber, kGrid };

    Kind kind;
    std::string_view before;  // since the last slot
    std::string_view text;    // in the lesson
    std::size_t part;
    Stencil stencil = {};
    Find find = {};
  };

  Slot::Kind KindOf(const Part& part) const;
  const char* Match(const char* at, const char* end);
  std::size_t LengthOf(Slot& slot, std::string_view rest) const;
  void Follow(const Slot& slot, std::string_view now);

  RecordBuilder& builder_;
  char row_end_;
  std::vector<Slot> slots_;
  std::vector<Part> lesson_;
  std::vector<Part> parts_;  // of the row in hand
  std::string_view end_;
  std::size_t lines_ = 1;         // from one row to the next
  std::size_t lines_before_ = 0;  // from the start of a row to its first field
  int puzzle_ = 0;
  const Find* puzzle_find_ = nullptr;
  std::uint8_t separator_ = 0;
  std::size_t misses_ = 0;
  std::size_t hits_ = 0;
};

// Lines of 81 cells and no more need no lesson. Takes them from the front of `text`.
void TakeBareLines(RecordBuilder& builder, std::string_view& text, std::uint64_t& line);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_TEXT_COMMON_ROWS_H_
