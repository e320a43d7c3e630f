// What a layout makes of a sample: the evidence by which one is chosen.
#ifndef NINEFOLD_ENGINE_IO_DETECT_READING_H_
#define NINEFOLD_ENGINE_IO_DETECT_READING_H_

#include <cstddef>

#include "absl/status/statusor.h"
#include "engine/io/detect/notation_search.h"
#include "engine/io/layout.h"
#include "engine/io/parse.h"

namespace ninefold {

struct Reading {
  Layout layout;
  std::size_t puzzles = 0;   // with blanks
  std::size_t complete = 0;  // without, and no label of the one before
  std::size_t malformed = 0;
  std::uint64_t first_line = 0;  // of the first record
  bool needs_column = false;     // a row is read only if the user names its puzzle
  absl::Status doubt = {};       // fails if another layout explains the sample as well
  NotationFit fit = {};          // unless the notation is the classic one

  std::size_t well_formed() const { return puzzles + complete; }
  std::size_t records() const { return well_formed() + malformed; }
};

// Parses the sample, and adds to the layout what the records show: their period, their pairs and
// their columns.
absl::StatusOr<Reading> TryLayout(const TextSlice& sample, const Input& input, Layout layout);

// The best of the layouts that `base` could become. It has the file's name.
absl::StatusOr<Reading> DetectText(const TextSlice& sample, const Input& input, Layout base);
absl::StatusOr<Reading> DetectJsonLines(const TextSlice& sample, const Input& input, Layout base);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_DETECT_READING_H_
