#include "engine/io/write/destination.h"

#include <fcntl.h>
#include <linux/limits.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <random>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/core/errors.h"
#include "engine/io/bytes/source.h"

namespace ninefold {
namespace {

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

std::string TemporaryFolder() {
  const char* const chosen = std::getenv("TMPDIR");
  return chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
}

bool IsMountPoint(const std::filesystem::path& path) {
  struct statx info = {};
  return statx(AT_FDCWD, path.c_str(), 0, 0, &info) == 0 &&
         (info.stx_attributes & STATX_ATTR_MOUNT_ROOT) != 0;
}

// Gives a draft the owner, group, mode, ACL and other extended attributes of the file at `path`.
// Returns false, with errno set, if its ACL would be lost.
bool CopyPermissions(const char* path, const struct stat& old, int draft) {
  // Only root may give a file away, but any member may give it to a group.
  const bool same_group =
      fchown(draft, old.st_uid, old.st_gid) == 0 || fchown(draft, -1, old.st_gid) == 0;
  fremovexattr(draft, "system.posix_acl_access");  // which it may have from its folder

  bool has_acl = false;
  std::string names(XATTR_LIST_MAX, '\0');
  std::string value(XATTR_SIZE_MAX, '\0');
  names.resize(std::max<ssize_t>(listxattr(path, names.data(), names.size()), 0));
  for (const auto part : absl::StrSplit(names, '\0')) {
    const std::string name(part);
    const bool acl = name == "system.posix_acl_access" || name == "system.nfs4_acl";
    if (!acl && !name.starts_with("user.") && name != "security.selinux") continue;
    const ssize_t size = getxattr(path, name.c_str(), value.data(), value.size());
    const bool copied = size >= 0 && fsetxattr(draft, name.c_str(), value.data(), size, 0) == 0;
    if (acl && !copied) return false;
    has_acl |= acl;
  }
  // An ACL sets the mode, and an NFS server would rewrite it to fit a new one.
  if (has_acl) return true;
  mode_t mode = old.st_mode & ACCESSPERMS;
  if (!same_group) mode &= ~S_IRWXG | (mode & S_IRWXO) << 3;  // our own group gains nothing
  fchmod(draft, mode);                                        // not every file system has modes
  return true;
}

}  // namespace

bool IsStandardOutput(const std::string& path) {
  return path.empty() || path == "-" || path == "/dev/stdout";
}

bool IsOpenDescriptor(const std::string& path) {
  return IsStandardOutput(path) || path == "/dev/stderr" || path.starts_with("/dev/fd/") ||
         path.starts_with("/proc/self/fd/");
}

absl::StatusOr<std::unique_ptr<Destination>> Destination::Open(const std::string& path,
                                                               bool flush) {
  std::unique_ptr<Destination> file(
      new Destination(IsStandardOutput(path) ? "standard output" : path));
  struct stat info = {};
  const bool special = stat(path.c_str(), &info) == 0 && !S_ISREG(info.st_mode);
  if (IsStandardOutput(path)) {
    file->descriptor_ = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  } else if (special || IsOpenDescriptor(path)) {
    file->descriptor_ = open(path.c_str(), O_WRONLY | O_CLOEXEC | (special ? 0 : O_APPEND));
  } else {
    file->flush_ = flush;
    NINEFOLD_RETURN_IF_ERROR(file->CreateDraft());
  }
  if (file->descriptor_ < 0) return file->Failure();
  return file;
}

absl::StatusOr<std::unique_ptr<Destination>> Destination::Temporary() {
  const std::string folder = TemporaryFolder();
  std::unique_ptr<Destination> file(new Destination("a temporary file in " + folder));
  std::string path = folder + "/ninefold-XXXXXX";
  file->descriptor_ = mkostemp(path.data(), O_CLOEXEC);
  if (file->descriptor_ < 0) return file->Failure();
  unlink(path.c_str());
  return file;
}

Destination::~Destination() {
  if (descriptor_ >= 0) close(descriptor_);
  if (named_) unlink(draft_.c_str());
}

absl::Status Destination::CreateDraft() {
  target_ = FollowLinks(name_);
  std::filesystem::path folder = target_.parent_path();
  if (IsMountPoint(target_) && access(folder.c_str(), W_OK) != 0) folder = TemporaryFolder();
  draft_ = folder / absl::StrCat(".ninefold-", std::random_device()());
  struct stat old = {};
  const bool exists = stat(target_.c_str(), &old) == 0;
  if (exists ? access(target_.c_str(), W_OK) != 0 : errno != ENOENT) return Failure();
  flush_ |= exists;
  const mode_t mode = exists ? S_IRUSR | S_IWUSR : DEFFILEMODE;
  descriptor_ = open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
  if (descriptor_ < 0) {
    descriptor_ = open(draft_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode);
    if (descriptor_ < 0) return Failure();
    named_ = true;
  }
  if (exists && !CopyPermissions(target_.c_str(), old, descriptor_)) {
    return SystemError(name_, "keep its access control list");
  }
  return absl::OkStatus();
}

absl::Status Destination::Write(std::string_view bytes) {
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

absl::Status Destination::RewriteStart(std::string_view bytes) {
  return lseek(descriptor_, 0, SEEK_SET) == 0 ? Write(bytes) : Failure();
}

absl::Status Destination::CopyTo(ByteSink& sink) const {
  std::string block(256 << 10, '\0');
  for (off_t at = 0;;) {
    const ssize_t count = pread(descriptor_, block.data(), block.size(), at);
    if (count <= 0) return count == 0 ? absl::OkStatus() : SystemError(name_, "read");
    NINEFOLD_RETURN_IF_ERROR(sink.Write(std::string_view(block).substr(0, count)));
    at += count;
  }
}

absl::Status Destination::Close() {
  // Otherwise the rename could reach the disk first, and a power cut leave neither file whole.
  // EINVAL comes from a file system that has nothing to flush to.
  if (flush_ && fsync(descriptor_) != 0 && errno != EINVAL) return Failure();
  if (IsDraft() && !named_) {
    const std::string self = absl::StrCat("/proc/self/fd/", descriptor_);
    named_ = linkat(AT_FDCWD, self.c_str(), AT_FDCWD, draft_.c_str(), AT_SYMLINK_FOLLOW) == 0;
    if (!named_) return Failure();
  }
  return close(std::exchange(descriptor_, -1)) == 0 ? absl::OkStatus() : Failure();
}

absl::Status Destination::Commit() {
  named_ = false;  // whatever happens now, the finished draft is not thrown away
  if (!IsDraft() || rename(draft_.c_str(), target_.c_str()) == 0) return absl::OkStatus();
  const bool busy = errno == EBUSY;
  absl::Status status = Failure();
  if (busy || IsMountPoint(target_)) status = CopyDraftIntoTarget();
  if (status.ok()) {
    unlink(draft_.c_str());
    return status;
  }
  return {status.code(),
          absl::StrCat(status.message(), "; the whole result is in ", draft_.string())};
}

absl::Status Destination::CopyDraftIntoTarget() const {
  Destination draft(draft_);
  Destination target(name_);
  draft.descriptor_ = open(draft_.c_str(), O_RDONLY | O_CLOEXEC);
  if (draft.descriptor_ < 0) return SystemError(draft_, "read");
  target.descriptor_ = open(target_.c_str(), O_WRONLY | O_TRUNC | O_CLOEXEC);
  if (target.descriptor_ < 0) return Failure();
  target.flush_ = true;
  NINEFOLD_RETURN_IF_ERROR(draft.CopyTo(target));
  return target.Close();
}

absl::Status Destination::Failure() const { return SystemError(name_, "write"); }

}  // namespace ninefold
