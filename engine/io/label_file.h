// A file whose records are the labels of another's puzzles, in order.
#ifndef NINEFOLD_ENGINE_IO_LABEL_FILE_H_
#define NINEFOLD_ENGINE_IO_LABEL_FILE_H_

#include <cstddef>
#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "engine/io/reader.h"

namespace ninefold {

class LabelFile {
 public:
  // `name` is for messages, if it is not the path.
  static absl::StatusOr<std::shared_ptr<LabelFile>> Open(const std::string& path,
                                                         const SizeOptions& size,
                                                         const std::string& name = {});

  // Gives each record of the next chunk its label. Fails if the one file has more records than the
  // other.
  absl::Status Label(Chunk& chunk, bool last);

  const std::string& name() const { return name_; }

 private:
  // Whether there is another record, which is then record `next_` of raw_.
  absl::StatusOr<bool> HasNext();

  std::string name_;
  std::unique_ptr<Reader> reader_;
  RawChunk raw_;
  std::size_t next_ = 0;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_LABEL_FILE_H_
