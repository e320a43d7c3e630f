#include "engine/io/write/output_file.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <random>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "engine/io/bytes/source.h"
#include "engine/io/write/compressor.h"

namespace ninefold {
namespace {

constexpr mode_t kNewFileMode = 0666;

class DirectFile : public OutputFile {
 public:
  // Takes over `descriptor`.
  DirectFile(int descriptor, std::string name) : descriptor_(descriptor), name_(std::move(name)) {}
  ~DirectFile() override {
    if (descriptor_ >= 0) close(descriptor_);
  }

  absl::Status Write(std::string_view bytes) final {
    while (!bytes.empty()) {
      const ssize_t count = write(descriptor_, bytes.data(), bytes.size());
      if (count >= 0) {
        bytes.remove_prefix(count);
      } else if (errno == EAGAIN) {
        pollfd request = {descriptor_, POLLOUT, 0};
        poll(&request, 1, -1);
      } else if (errno != EINTR) {
        return Failure();
      }
    }
    return absl::OkStatus();
  }

  absl::Status Commit() override {
    return close(std::exchange(descriptor_, -1)) == 0 ? absl::OkStatus() : Failure();
  }

 protected:
  absl::Status Failure() const { return SystemError(name_, "write"); }

  int descriptor_;
  std::string name_;
};

// Written beside its target and then renamed. Where the file system allows, the draft has no name
// until then, so that not even a killed process leaves one behind.
class DraftFile final : public DirectFile {
 public:
  DraftFile(std::string name, std::filesystem::path target)
      : DirectFile(-1, std::move(name)),
        target_(std::move(target)),
        draft_(target_.parent_path() / absl::StrCat(".ninefold-", std::random_device()())) {}
  ~DraftFile() override {
    if (named_) unlink(draft_.c_str());
  }

  absl::Status Create() {
    struct stat old = {};
    const bool exists = stat(target_.c_str(), &old) == 0;
    if (exists && access(target_.c_str(), W_OK) != 0) return Failure();
    descriptor_ =
        open(target_.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, kNewFileMode);
    if (descriptor_ < 0) {
      descriptor_ = open(draft_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, kNewFileMode);
      if (descriptor_ < 0) return Failure();
      named_ = true;
    }
    if (exists) {
      // Only root may give a file away, so this can fail, and that is no reason to stop.
      [[maybe_unused]] const int given = fchown(descriptor_, old.st_uid, old.st_gid);
      fchmod(descriptor_, old.st_mode & ACCESSPERMS);
    }
    return absl::OkStatus();
  }

  absl::Status Commit() override {
    if (!named_) {
      const std::string self = absl::StrCat("/proc/self/fd/", descriptor_);
      named_ = linkat(AT_FDCWD, self.c_str(), AT_FDCWD, draft_.c_str(), AT_SYMLINK_FOLLOW) == 0;
      if (!named_) return Failure();
    }
    NINEFOLD_RETURN_IF_ERROR(DirectFile::Commit());
    if (rename(draft_.c_str(), target_.c_str()) != 0) return Failure();
    named_ = false;
    return absl::OkStatus();
  }

 private:
  std::filesystem::path target_;
  std::filesystem::path draft_;
  bool named_ = false;
};

// The file that `path` leads to, which need not exist yet. A link is kept, and its target replaced.
std::filesystem::path FollowLinks(const std::string& path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  std::filesystem::path target = std::filesystem::absolute(path, error);
  for (int links = 0; links < kMostLinks && std::filesystem::is_symlink(target, error); ++links) {
    target = target.parent_path() / std::filesystem::read_symlink(target, error);
  }
  return target;
}

absl::StatusOr<std::unique_ptr<OutputFile>> OpenUncompressed(const std::string& path) {
  const auto direct = [](int descriptor,
                         const std::string& name) -> absl::StatusOr<std::unique_ptr<OutputFile>> {
    if (descriptor < 0) return SystemError(name, "write");
    return std::make_unique<DirectFile>(descriptor, name);
  };
  if (path.empty() || path == "-" || path == "/dev/stdout") {
    return direct(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1), "standard output");
  }
  struct stat info = {};
  const bool special = stat(path.c_str(), &info) == 0 && !S_ISREG(info.st_mode);
  if (special || path == "/dev/stderr" || path.starts_with("/dev/fd/")) {
    return direct(open(path.c_str(), O_WRONLY | O_CLOEXEC | (special ? 0 : O_APPEND)), path);
  }
  auto draft = std::make_unique<DraftFile>(path, FollowLinks(path));
  NINEFOLD_RETURN_IF_ERROR(draft->Create());
  return draft;
}

}  // namespace

absl::StatusOr<std::unique_ptr<OutputFile>> OutputFile::Open(const std::string& path) {
  NINEFOLD_ASSIGN_OR_RETURN(std::unique_ptr<OutputFile> file, OpenUncompressed(path));
  if (path.ends_with(".gz")) return WithGzip(std::move(file));
  if (path.ends_with(".zst")) return WithZstd(std::move(file));
  return file;
}

}  // namespace ninefold
