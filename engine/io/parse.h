// The parsers of the layouts that stream. Each follows its chunk's layout and keeps nothing between
// calls, so it can run on any thread.
#ifndef NINEFOLD_ENGINE_IO_PARSE_H_
#define NINEFOLD_ENGINE_IO_PARSE_H_

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/io/chunk.h"
#include "engine/io/input.h"

namespace ninefold {

// A stretch of a file that starts where a record ended. Unless it is the last, it ends a line.
struct TextSlice {
  std::string_view text;
  std::uint64_t first_line;
  bool last;
};

// Each adds records to the chunk, and returns how many bytes it used. The rest begin a record that
// goes on past the slice, and must come again.
absl::StatusOr<std::size_t> ParseRows(const TextSlice& slice, const Input& input, Chunk& chunk);
absl::StatusOr<std::size_t> ParseGrids(const TextSlice& slice, const Input& input, Chunk& chunk);
absl::StatusOr<std::size_t> ParseJsonLines(const TextSlice& slice, const Input& input,
                                           Chunk& chunk);

// Whichever of them the chunk's layout calls for.
inline absl::StatusOr<std::size_t> ParseLines(const TextSlice& slice, const Input& input,
                                              Chunk& chunk) {
  if (chunk.layout().IsJson()) return ParseJsonLines(slice, input, chunk);
  if (chunk.layout().kind == Layout::kRows) return ParseRows(slice, input, chunk);
  return ParseGrids(slice, input, chunk);
}

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_PARSE_H_
