#include "engine/process/descriptor.h"

#include <fcntl.h>

#include <cstdlib>
#include <filesystem>

namespace ninefold {

absl::StatusOr<Link> MakePipe() {
  constexpr int kCapacity = 1 << 20;  // so that a timed program seldom waits for its reader
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) return absl::ErrnoToStatus(errno, "cannot make a pipe");
  fcntl(ends[0], F_SETFL, O_NONBLOCK);
  fcntl(ends[0], F_SETPIPE_SZ, kCapacity);
  return Link{Descriptor(ends[0]), Descriptor(ends[1])};
}

absl::StatusOr<Link> MakeChannel() {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) {
    return absl::ErrnoToStatus(errno, "cannot make a socket pair");
  }
  return Link{Descriptor(ends[0]), Descriptor(ends[1])};
}

absl::StatusOr<std::string> MakeTemporaryFolder() {
  std::error_code error;
  const std::filesystem::path temporary = std::filesystem::temp_directory_path(error);
  if (error) return absl::ErrnoToStatus(error.value(), "cannot use the temporary folder");
  std::string name = std::filesystem::absolute(temporary / "ninefold-XXXXXX");
  if (mkdtemp(name.data()) == nullptr) return absl::ErrnoToStatus(errno, "cannot make " + name);
  return name;
}

}  // namespace ninefold
