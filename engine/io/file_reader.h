// Reads one plain file, in whichever layout it turns out to have.
#ifndef NINEFOLD_ENGINE_IO_FILE_READER_H_
#define NINEFOLD_ENGINE_IO_FILE_READER_H_

#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>

#include "engine/io/bytes/stream.h"
#include "engine/io/input.h"
#include "engine/io/line_parser.h"

namespace ninefold {

// A chunk as it comes from a reader, which leaves the parsing to other threads where it can.
struct RawChunk {
  Chunk chunk;
  std::shared_ptr<const LineParser> parser;  // null if nothing is left to do
  std::uint64_t first_line = 0;

  absl::Status Parse() {
    if (!parser) return absl::OkStatus();
    return std::exchange(parser, nullptr)->ParseApart(chunk.text().view(), first_line, chunk);
  }
};

class FileReader {
 public:
  virtual ~FileReader() = default;

  // Waits for input, and returns about how many records are left, or 0 at the end. It may read
  // `lookahead` records ahead to find out, and returns the largest number if it cannot tell.
  virtual absl::StatusOr<std::size_t> Look(std::size_t lookahead) = 0;

  // About that many records, or fewer if they are long or slow to come; maybe none.
  virtual absl::Status Take(std::size_t records, RawChunk& raw) = 0;
};

// Null if the file is empty, or a header alone. `file` is its name in messages.
absl::StatusOr<std::unique_ptr<FileReader>> OpenFileReader(Stream& stream, const std::string& file,
                                                           const Input& input);

// The layouts among which that chooses.
std::unique_ptr<FileReader> ReadLines(Stream& stream, std::shared_ptr<LineParser> parser,
                                      std::uint64_t first_line);
absl::StatusOr<std::unique_ptr<FileReader>> ReadJson(std::string_view document,
                                                     const std::string& file, const Input& input);
absl::StatusOr<std::unique_ptr<FileReader>> ReadXml(std::string_view document,
                                                    const std::string& file);

// Fails if a line of `text`, whole or not, is past the limit.
absl::Status CheckLineLengths(std::string_view text, const std::string& file,
                              std::uint64_t first_line);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_FILE_READER_H_
