// A child process, under a supervisor. It and all that it started are gone when this object is.
#ifndef NINEFOLD_ENGINE_PROCESS_PROCESS_H_
#define NINEFOLD_ENGINE_PROCESS_PROCESS_H_

#include <memory>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "engine/process/descriptor.h"
#include "engine/process/fault.h"
#include "engine/process/supervisor.h"

namespace ninefold {

class Process {
 public:
  // These may stand in Launch::descriptors.
  static constexpr int kNoInput = -1;
  static constexpr int kLog = -2;  // text that is kept only to explain a crash

  static absl::StatusOr<std::unique_ptr<Process>> Start(Launch launch);
  ~Process();

  // Waits at most that long for anything to happen. Returns whether `fd`, which may be -1, is
  // readable or closed.
  absl::StatusOr<bool> Wait(int fd, double seconds);

  // Set once Wait has seen it end.
  const std::optional<Ending>& ending() const { return ending_; }

  // How it ended.
  Fault Crash() const;

  // Adds what it said: one line to the detail, and all that was kept to the log.
  Fault WithLog(Fault fault) const;

 private:
  Process(pid_t supervisor, Descriptor lifeline, Descriptor log_pipe)
      : supervisor_(supervisor), lifeline_(std::move(lifeline)), log_pipe_(std::move(log_pipe)) {}

  pid_t supervisor_;
  Descriptor lifeline_;
  Descriptor log_pipe_;
  std::string log_;
  std::optional<Ending> ending_;
};

// Appends up to a pipeful of what can be read now. Returns false at the end of the file.
bool ReadAvailable(int fd, std::string& text);

Fault Hang(double timeout);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_PROCESS_PROCESS_H_
