// A compressed file or an archive. It is a source of one member's bytes at a time.
#ifndef NINEFOLD_ENGINE_IO_BYTES_PACKAGE_H_
#define NINEFOLD_ENGINE_IO_BYTES_PACKAGE_H_

#include <memory>
#include <optional>
#include <string>

#include "engine/io/bytes/stream.h"

namespace ninefold {

class Package : public Source {
 public:
  // Checks what is left of the current member, then moves to the next. Returns its name, which is
  // empty in a format that has no names, or nothing once the package is known to be whole.
  virtual absl::StatusOr<std::optional<std::string>> NextMember() = 0;

 protected:
  absl::Status Drain();
};

// `file` is for messages. Null unless the first ten bytes, which are ahead, show a compressed file.
std::unique_ptr<Package> OpenCompressed(Stream& packed, const std::string& file);

enum class ArchiveKind { kZip, kTar };
std::unique_ptr<Package> OpenArchive(Stream& packed, ArchiveKind kind, const std::string& file);

absl::Status Damaged(const std::string& file, const std::string& cause);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_BYTES_PACKAGE_H_
