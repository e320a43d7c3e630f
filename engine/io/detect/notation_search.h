// Finds the size and the symbols of a file that has no 9x9 puzzle. Each notation that could apply
// reads a sample, and the one that makes most sense of it wins.
#ifndef NINEFOLD_ENGINE_IO_DETECT_NOTATION_SEARCH_H_
#define NINEFOLD_ENGINE_IO_DETECT_NOTATION_SEARCH_H_

#include <cstddef>
#include <optional>
#include <string_view>

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "engine/io/chunk.h"
#include "engine/io/notation.h"

namespace ninefold {

// What a notation made of the sample.
struct NotationFit {
  static NotationFit Of(const Chunk& chunk);

  std::size_t sound_cells = 0;  // of the grids that break no rule, in boxes turned either way
  std::size_t grids = 0;
  std::size_t malformed = 0;
  int highest_digit = 0;
  bool may_be_cut = true;  // each grid is as well the start of a 9x9 one
  bool has_titles = false;
  Writing writing = {};
};

using TryNotation = absl::FunctionRef<NotationFit(const Notation& notation)>;

// Nothing if none fits. `asked` is what the options fix. Fails if 0 may be a blank or a digit.
absl::StatusOr<std::optional<Notation>> FindNotation(std::string_view sample,
                                                     const SizeOptions& asked, TryNotation read);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_DETECT_NOTATION_SEARCH_H_
