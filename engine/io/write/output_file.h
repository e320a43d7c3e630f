// Where results go. A file appears whole or not at all, so it may be the one that is being read.
#ifndef NINEFOLD_ENGINE_IO_WRITE_OUTPUT_FILE_H_
#define NINEFOLD_ENGINE_IO_WRITE_OUTPUT_FILE_H_

#include <memory>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace ninefold {

class OutputFile {
 public:
  // "" and "-" mean standard output. A device or a pipe is written in place. A name that ends in
  // .gz or .zst is compressed.
  static absl::StatusOr<std::unique_ptr<OutputFile>> Open(const std::string& path);

  // Without a Commit, the old file stays as it was.
  virtual ~OutputFile() = default;

  // Not buffered: hand it whole chunks.
  virtual absl::Status Write(std::string_view bytes) = 0;
  virtual absl::Status Commit() = 0;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_WRITE_OUTPUT_FILE_H_
