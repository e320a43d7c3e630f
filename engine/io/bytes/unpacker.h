// Finds the plain files in a source, however it is compressed or archived.
#ifndef NINEFOLD_ENGINE_IO_BYTES_UNPACKER_H_
#define NINEFOLD_ENGINE_IO_BYTES_UNPACKER_H_

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/io/bytes/package.h"

namespace ninefold {

struct PlainFile {
  std::string name;
  Stream* stream;  // valid until the next file is asked for
  bool archived;   // a member of an archive
};

class Unpacker {
 public:
  Unpacker(Source& source, std::string name);
  ~Unpacker();

  // Nothing after the last.
  absl::StatusOr<std::optional<PlainFile>> Next();

 private:
  // A stream, and the package that it turned out to be. That is the source of the next layer.
  struct Layer {
    std::string name;
    bool archived;
    std::unique_ptr<Stream> stream;
    std::unique_ptr<Package> package = nullptr;
    bool examined = false;
  };

  std::vector<Layer> layers_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_BYTES_UNPACKER_H_
