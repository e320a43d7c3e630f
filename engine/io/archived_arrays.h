// The NumPy arrays that follow each other in an archive, such as an .npz. One may hold the labels
// of another, so they are copied to temporary files until all have been seen.
#ifndef NINEFOLD_ENGINE_IO_ARCHIVED_ARRAYS_H_
#define NINEFOLD_ENGINE_IO_ARCHIVED_ARRAYS_H_

#include <cstdint>
#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/io/bytes/unpacker.h"
#include "engine/io/input.h"
#include "engine/io/raw_chunk.h"
#include "engine/io/text/find.h"

namespace ninefold {

class ArchivedArrays {
 public:
  struct Opened {
    PlainFile puzzles;  // valid until the next is opened
    std::shared_ptr<LabelFile> labels;
  };

  // An array of anything but grids is added to `skipped`.
  absl::Status Add(const PlainFile& member, const SizeOptions& size,
                   std::vector<std::string>& skipped);

  // After the last: settles which are puzzles, and which their labels.
  absl::Status AssignRoles(const Input& input);

  bool HasNext() const { return !due_.empty(); }
  absl::StatusOr<Opened> Next(const SizeOptions& size);

 private:
  struct Array {
    std::string name;
    std::shared_ptr<const std::string> path;
    std::uint64_t rows;
    Find first;
  };

  std::vector<Array> added_;
  std::deque<std::pair<Array, std::optional<Array>>> due_;
  std::unique_ptr<Source> source_;
  std::unique_ptr<Stream> stream_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_ARCHIVED_ARRAYS_H_
