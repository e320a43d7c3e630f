// Where results go. A file appears whole or not at all, so it may be the one that is being read.
#ifndef NINEFOLD_ENGINE_IO_WRITE_OUTPUT_FILE_H_
#define NINEFOLD_ENGINE_IO_WRITE_OUTPUT_FILE_H_

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace ninefold {

class ByteSink;
class Destination;

struct OutputOptions {
  // Room at the start for the header of a NumPy array, which counts the rows. Without it, a name
  // that ends in .npy is refused.
  std::size_t header_bytes = 0;

  // Flush a new file to disk too. One that replaces another always is.
  bool flush = false;
};

class OutputFile {
 public:
  // "" and "-" mean standard output. A device or a pipe is written in place. The name's ending
  // chooses the compression, and one that promises a format that we cannot write is refused.
  static absl::StatusOr<std::unique_ptr<OutputFile>> Open(const std::string& path,
                                                          const OutputOptions& options = {});

  // Without a Commit, the old file stays as it was.
  ~OutputFile();

  // Not buffered: hand it whole chunks. Compression uses the threads of the current arena.
  absl::Status Write(std::string_view bytes);

  // Exactly `header_bytes` of them, at any time before Close. Where the start of the output cannot
  // be rewritten, the rest waits in a temporary file.
  void SetHeader(std::string bytes) { header_ = std::move(bytes); }

  // Does all that a full disk could fail. Close each of several files before the first Commit.
  absl::Status Close();

  // Closes the file if it is open, and puts it in the old one's place.
  absl::Status Commit();

 private:
  OutputFile();
  ByteSink& Front();

  std::unique_ptr<Destination> destination_;
  std::unique_ptr<ByteSink> compressor_;
  std::unique_ptr<Destination> spool_;
  std::size_t header_bytes_ = 0;
  std::string header_;
  bool closed_ = false;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_WRITE_OUTPUT_FILE_H_
