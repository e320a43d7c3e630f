// The file, pipe or device that an output's bytes end up in.
#ifndef NINEFOLD_ENGINE_IO_WRITE_DESTINATION_H_
#define NINEFOLD_ENGINE_IO_WRITE_DESTINATION_H_

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/statusor.h"

namespace ninefold {

class ByteSink {
 public:
  virtual ~ByteSink() = default;
  virtual absl::Status Write(std::string_view bytes) = 0;
  virtual absl::Status Close() = 0;
};

// A regular file is written as a draft beside its target, and then renamed. Where the file system
// allows, the draft has no name until it is closed, so not even a killed process leaves one behind.
// A target that is a mount point, as `docker -v` makes, cannot be renamed over and is copied into.
class Destination final : public ByteSink {
 public:
  // As for OutputFile.
  static absl::StatusOr<std::unique_ptr<Destination>> Open(const std::string& path, bool flush);

  // A file without a name, in TMPDIR.
  static absl::StatusOr<std::unique_ptr<Destination>> Temporary();

  ~Destination() override;

  absl::Status Write(std::string_view bytes) override;
  absl::Status Close() override;

  // After Close: a draft takes its target's place.
  absl::Status Commit();

  bool IsDraft() const { return !target_.empty(); }

  // These two need a draft or a temporary file.
  absl::Status RewriteStart(std::string_view bytes);
  absl::Status CopyTo(ByteSink& sink) const;

 private:
  explicit Destination(std::string name) : name_(std::move(name)) {}

  absl::Status CreateDraft();
  absl::Status CopyDraftIntoTarget() const;
  absl::Status Failure() const;

  std::string name_;  // for messages
  int descriptor_ = -1;
  std::filesystem::path target_;
  std::filesystem::path draft_;
  bool named_ = false;
  bool flush_ = false;
};

// "", "-" and "/dev/stdout".
bool IsStandardOutput(const std::string& path);

// Whether `path` stands for something that is already open, as /dev/fd/3 does. That is appended to.
bool IsOpenDescriptor(const std::string& path);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_WRITE_DESTINATION_H_
