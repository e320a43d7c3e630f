#include "engine/io/bytes/source.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

#include <atomic>
#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "tbb/parallel_for.h"
#include "tbb/task_arena.h"

namespace ninefold {
namespace {

class FileSource final : public Source {
 public:
  // Takes over `descriptor`.
  FileSource(int descriptor, std::string name, bool in_parallel)
      : descriptor_(descriptor), name_(std::move(name)), in_parallel_(in_parallel) {
    struct stat info = {};
    if (fstat(descriptor, &info) != 0) return;
    if (S_ISREG(info.st_mode)) {
      left_ = std::max<off_t>(info.st_size - lseek(descriptor, 0, SEEK_CUR), 0);
    } else if (S_ISFIFO(info.st_mode)) {
      // At the default of 64 KiB, the writer would stall while each chunk is being solved.
      fcntl(descriptor, F_SETPIPE_SZ, 1 << 20);
    }
  }
  ~FileSource() override { close(descriptor_); }

  absl::StatusOr<std::size_t> Read(char* to, std::size_t most) override {
    if (const std::size_t size = std::min<std::uint64_t>(most, left_.value_or(0));
        in_parallel_ && size >= 2 * kPiece && ReadInPieces(to, size)) {
      left_ = left_.value_or(0) - size;
      return size;
    }
    for (;;) {
      const ssize_t count = read(descriptor_, to, most);
      if (count >= 0) {
        if (left_) *left_ -= std::min<std::uint64_t>(*left_, count);
        return count;
      }
      if (errno == EAGAIN) {
        Ready(-1);
      } else if (errno != EINTR) {
        return SystemError(name_, "read");
      }
    }
  }

  bool Ready(int milliseconds) override {
    pollfd request = {descriptor_, POLLIN, 0};
    return left_ || poll(&request, 1, milliseconds) > 0;
  }

  std::optional<std::uint64_t> Left() const override { return left_; }

 private:
  static constexpr std::size_t kPiece = 64 << 10;

  // Takes nothing unless it gets all. A plain read then meets the error, or the file's new end.
  bool ReadInPieces(char* to, std::size_t size) const {
    const off_t start = lseek(descriptor_, 0, SEEK_CUR);
    std::atomic<std::size_t> got = 0;
    // While it waits, this thread must not take up a chunk, which would hold up all reading.
    tbb::this_task_arena::isolate([&] {
      tbb::parallel_for(std::size_t{0}, size, kPiece, [&](std::size_t at) {
        got += std::max<ssize_t>(
            0, pread(descriptor_, to + at, std::min(kPiece, size - at), start + at));
      });
    });
    return got == size && lseek(descriptor_, size, SEEK_CUR) >= 0;
  }

  int descriptor_;
  std::string name_;
  bool in_parallel_;
  std::optional<std::uint64_t> left_;
};

class MemorySource final : public Source {
 public:
  explicit MemorySource(std::string bytes) : bytes_(std::move(bytes)) {}

  absl::StatusOr<std::size_t> Read(char* to, std::size_t most) override {
    const std::size_t count = bytes_.copy(to, most, taken_);
    taken_ += count;
    return count;
  }

  std::optional<std::uint64_t> Left() const override { return bytes_.size() - taken_; }

 private:
  std::string bytes_;
  std::size_t taken_ = 0;
};

}  // namespace

absl::StatusOr<std::unique_ptr<Source>> OpenSource(const std::string& path, bool in_parallel) {
  const std::string name = path == "-" ? kStandardInputName : path;
  const int descriptor = path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)
                                     : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return SystemError(name, "read");
  return std::make_unique<FileSource>(descriptor, name, in_parallel);
}

absl::StatusOr<std::shared_ptr<const std::string>> Spool(Source& source, const std::string& name) {
  std::error_code unknown;
  std::string path = std::filesystem::temp_directory_path(unknown) / "ninefold-XXXXXX";
  const int descriptor = mkostemp(path.data(), O_CLOEXEC);
  if (descriptor < 0) return SystemError(name, "copy it to a temporary file");
  unlink(path.c_str());
  const auto discard = [descriptor](const std::string* own) {
    close(descriptor);
    delete own;
  };
  const std::shared_ptr<const std::string> spooled(
      new std::string(absl::StrCat("/proc/self/fd/", descriptor)), discard);
  for (std::string block(256 << 10, '\0');;) {
    NINEFOLD_ASSIGN_OR_RETURN(const std::size_t count, source.Read(block.data(), block.size()));
    if (count == 0) return spooled;
    errno = ENOSPC;  // which a short write does not set
    if (write(descriptor, block.data(), count) != static_cast<ssize_t>(count)) {
      return SystemError(name, "copy it to a temporary file");
    }
  }
}

std::unique_ptr<Source> SourceOf(std::string bytes) {
  return std::make_unique<MemorySource>(std::move(bytes));
}

absl::Status SystemError(const std::string& file, const char* action) {
  const std::string cause = std::generic_category().message(errno);
  return absl::UnavailableError(absl::StrCat(file, ": cannot ", action, ": ", cause));
}

}  // namespace ninefold
