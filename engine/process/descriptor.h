// A file descriptor that closes itself.
#ifndef NINEFOLD_ENGINE_PROCESS_DESCRIPTOR_H_
#define NINEFOLD_ENGINE_PROCESS_DESCRIPTOR_H_

#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <string>
#include <utility>

#include "absl/status/statusor.h"

namespace ninefold {

class Descriptor {
 public:
  explicit Descriptor(int fd = -1) : fd_(fd) {}
  Descriptor(Descriptor&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(fd_, other.fd_);
    return *this;
  }
  ~Descriptor() { Close(); }

  int get() const { return fd_; }
  void Close() {
    if (fd_ >= 0) close(std::exchange(fd_, -1));
  }

 private:
  int fd_;
};

// Two connected descriptors.
struct Link {
  Descriptor ours, theirs;
};

// They write and we read, without blocking.
absl::StatusOr<Link> MakePipe();

// Messages go both ways, and a dead peer raises no signal.
absl::StatusOr<Link> MakeChannel();

// A new, empty folder under the temporary one. The path is absolute.
absl::StatusOr<std::string> MakeTemporaryFolder();

template <class Message>
bool Send(int channel, const Message& message) {
  return TEMP_FAILURE_RETRY(send(channel, &message, sizeof message, MSG_NOSIGNAL)) > 0;
}

// Waits for a message. Returns false once the other end is closed.
template <class Message>
bool Receive(int channel, Message& message) {
  return TEMP_FAILURE_RETRY(recv(channel, &message, sizeof message, 0)) == sizeof message;
}

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_PROCESS_DESCRIPTOR_H_
