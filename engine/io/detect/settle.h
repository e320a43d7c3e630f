// Settles a text file's table from its first rows: the separator, the header, and the columns.
#ifndef NINEFOLD_ENGINE_IO_DETECT_SETTLE_H_
#define NINEFOLD_ENGINE_IO_DETECT_SETTLE_H_

#include <cstdint>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/io/input.h"
#include "engine/io/table.h"

namespace ninefold {

struct TextPlan {
  Table table;                   // its layout is kLoose if no row holds a puzzle
  std::uint64_t first_data = 0;  // the line after the header, or else the first with a puzzle
  bool sections = false;         // a SadMan file, of which only [Puzzle] counts
  bool reads_labels = false;

  // If so, a line of 81 dashes, underscores or stars is a rule, unless that is the table's blank.
  bool blank_known = true;

  bool found = false;  // a row holds a well-formed puzzle
  bool firm = false;   // further rows would not change the plan
};

// Fails if the input names a column that the file lacks, or must name one and does not.
absl::StatusOr<TextPlan> Settle(std::string_view text, std::uint64_t first_line,
                                const std::string& file, const Input& input);

// Whether a file without puzzles is a table that has no rows.
bool IsHeaderAlone(std::string_view text);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_DETECT_SETTLE_H_
