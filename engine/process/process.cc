#include "engine/process/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>

#include <algorithm>
#include <cmath>
#include <cstring>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "engine/process/cause.h"
#include "engine/process/stop.h"

namespace ninefold {

absl::StatusOr<std::unique_ptr<Process>> Process::Start(Launch launch) {
  NINEFOLD_ASSIGN_OR_RETURN(Link lifeline, MakeChannel());
  NINEFOLD_ASSIGN_OR_RETURN(Link log, MakePipe());
  const Descriptor null(open("/dev/null", O_RDONLY | O_CLOEXEC));
  if (null.get() < 0) return absl::ErrnoToStatus(errno, "cannot open /dev/null");
  for (int& fd : launch.descriptors) {
    if (fd == kNoInput) fd = null.get();
    if (fd == kLog) fd = log.theirs.get();
  }
  const pid_t supervisor = fork();
  if (supervisor < 0) return absl::ErrnoToStatus(errno, "cannot start a process");
  if (supervisor == 0) Supervise(launch, lifeline.theirs.get());
  return std::unique_ptr<Process>(
      new Process(supervisor, std::move(lifeline.ours), std::move(log.ours)));
}

Process::~Process() {
  lifeline_.Close();
  TEMP_FAILURE_RETRY(waitpid(supervisor_, nullptr, 0));
}

absl::StatusOr<bool> Process::Wait(int fd, double seconds) {
  constexpr double kLongestWait = 0.25;   // a signal to stop may have gone to another thread
  constexpr std::size_t kEndKept = 8192;  // the cause of a crash may be at either end of the log
  NINEFOLD_RETURN_IF_ERROR(CheckForStop());
  pollfd watched[] = {{fd, POLLIN, 0}, {lifeline_.get(), POLLIN, 0}, {log_pipe_.get(), POLLIN, 0}};
  poll(watched, 3, std::ceil(1000 * std::clamp(seconds, 0.0, kLongestWait)));
  if (watched[1].revents != 0 && !Receive(lifeline_.get(), ending_.emplace())) {
    ending_->wait_status = SIGKILL;  // nothing else ends a supervisor early
  }
  if (watched[2].revents != 0 || ending_) {
    if (!ReadAvailable(log_pipe_.get(), log_)) log_pipe_.Close();
    if (log_.size() > 2 * kEndKept) log_.replace(kEndKept, log_.size() - 2 * kEndKept, "\n ...\n ");
  }
  return watched[0].revents != 0;
}

Fault Process::Crash() const {
  constexpr int kShellSignal =
      128;  // a shell exits with this plus the signal that killed its child
  const int status = ending_->wait_status;
  const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status) - kShellSignal;
  std::string detail;
  if (ending_->start_error != 0) {
    detail = absl::StrCat("it could not be started: ", std::strerror(ending_->start_error));
  } else if (signal > 0 && signal <= SIGSYS) {
    detail = absl::StrCat("killed by signal ", signal, " (", strsignal(signal), ")");
  } else {
    detail = absl::StrCat("exited with status ", WEXITSTATUS(status));
  }
  return WithLog({Fault::Kind::kCrash, detail});
}

Fault Process::WithLog(Fault fault) const {
  fault.log = std::string(absl::StripAsciiWhitespace(log_));
  const std::string cause = CauseIn(fault.log);
  if (!cause.empty()) fault.detail += ", saying " + Quoted(cause);
  return fault;
}

bool ReadAvailable(int fd, std::string& text) {
  constexpr int kMostReads = 16;  // a flood must not keep the caller from its checks
  char buffer[1 << 16];
  for (int reads = 0; reads < kMostReads; ++reads) {
    const ssize_t size = TEMP_FAILURE_RETRY(read(fd, buffer, sizeof buffer));
    if (size <= 0) return size < 0 && errno == EAGAIN;
    text.append(buffer, size);
  }
  return true;
}

Fault Hang(double timeout) {
  return {Fault::Kind::kHang, absl::StrCat("no answer for ", timeout, " s")};
}

}  // namespace ninefold
