// A file's text as UTF-8 with line feeds, however it was saved.
#ifndef NINEFOLD_ENGINE_IO_BYTES_DECODED_H_
#define NINEFOLD_ENGINE_IO_BYTES_DECODED_H_

#include <memory>
#include <string>
#include <vector>

#include "engine/io/bytes/stream.h"

namespace ninefold {

class Decoded {
 public:
  // `file` is for messages. The stream lasts until the next call.
  absl::StatusOr<Stream*> Open(Stream& bytes, const std::string& file);

 private:
  absl::StatusOr<Stream*> Add(std::unique_ptr<Source> source);

  std::vector<std::unique_ptr<Source>> layers_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_BYTES_DECODED_H_
