// Reads one plain file as chunks, once its layout is settled.
#ifndef NINEFOLD_ENGINE_IO_FILE_READER_H_
#define NINEFOLD_ENGINE_IO_FILE_READER_H_

#include <cstddef>
#include <cstdint>
#include <memory>

#include "engine/io/bytes/stream.h"
#include "engine/io/input.h"
#include "engine/io/raw_chunk.h"

namespace ninefold {

class FileReader {
 public:
  virtual ~FileReader() = default;

  // Waits for input, and returns about how many records are left, or 0 at the end. It may read
  // `lookahead` records ahead to find out, and returns the largest number if it cannot tell.
  virtual absl::StatusOr<std::size_t> Look(std::size_t lookahead) = 0;

  // About that many records, or fewer if they are long or slow to come; maybe none.
  virtual absl::Status Take(std::size_t records, RawChunk& raw) = 0;
};

using OpenedFile = absl::StatusOr<std::unique_ptr<FileReader>>;

// Detects the layout, of which `base` has the file's name. Null if the file is empty, or a header
// alone. The error is NotFound if nothing in it seems meant as a puzzle.
OpenedFile OpenFileReader(Stream& stream, const Layout& base, const Input& input);

inline constexpr std::string_view kNpyMagic = "\x93NUMPY";

// The readers among which that chooses.
OpenedFile ReadLines(Stream& stream, Layout layout, const Input& input, std::uint64_t first_line);
OpenedFile ReadNpy(Stream& stream, Layout layout, const Input& input);

// For a document, whose records were all read at once.
OpenedFile ReadRecords(Chunk records, Layout layout, const Input& input);

// Fails if a line of `text`, whole or not, is past the limit.
absl::Status CheckLineLengths(std::string_view text, const std::string& file,
                              std::uint64_t first_line);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_FILE_READER_H_
