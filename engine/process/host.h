// Calls a function in a fork of this process, so that its crash or hang is only a Fault. The two
// sides share a block of memory, so a call costs two small messages however much it carries.
#ifndef NINEFOLD_ENGINE_PROCESS_HOST_H_
#define NINEFOLD_ENGINE_PROCESS_HOST_H_

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>

#include "absl/status/statusor.h"
#include "engine/process/process.h"

namespace ninefold {

class Host {
 public:
  // The child calls `serve` with its view of the block. What that captures by value lasts from
  // call to call, until a fault; the next call then starts a new child.
  using Serve = std::function<void(std::byte* block)>;
  explicit Host(Serve serve);

  // The child is this shell command instead, which must end up in ServeCalls.
  explicit Host(const std::string& command) : work_(command) {}
  static void ServeCalls(const Serve& serve);

  // Lets the child exit by itself, and waits for that.
  absl::Status Finish();

  // Forks now rather than at the first call, as is safest before other threads are busy.
  absl::Status Start();

  // The block, with at least that many bytes. It may move.
  absl::StatusOr<std::byte*> Reserve(std::size_t size);

  // The call has hung once `progress` has stayed the same for `timeout` seconds.
  absl::StatusOr<std::optional<Fault>> Call(double timeout,
                                            const std::function<std::size_t()>& progress = {});

 private:
  struct Unmap {
    std::size_t size;
    void operator()(std::byte* block) const;
  };
  using Mapping = std::unique_ptr<std::byte, Unmap>;

  static Mapping Map(int fd, std::size_t size);
  absl::StatusOr<std::optional<Fault>> Await(double timeout,
                                             const std::function<std::size_t()>& progress);

  Launch::Work work_;
  Descriptor memory_;
  Mapping block_{nullptr, Unmap{0}};
  Descriptor channel_;
  std::unique_ptr<Process> process_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_PROCESS_HOST_H_
