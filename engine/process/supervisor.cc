#include "engine/process/supervisor.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <stdio_ext.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "engine/process/descriptor.h"

namespace ninefold {
namespace {

// Above all, this drops the lifelines of other supervisors, which would otherwise never close.
void Renumber(std::vector<int> descriptors) {
  const int count = descriptors.size();
  for (int& fd : descriptors) fd = fcntl(fd, F_DUPFD, count);
  for (int i = 0; i < count; ++i) dup2(descriptors[i], i);
  closefrom(count);
}

sigset_t NoSignals() {
  sigset_t none;
  sigemptyset(&none);
  return none;
}

// Both start a process group, and return its leader or -1 with errno set.
pid_t StartWork(const std::string& command, int /*lifeline*/) {
  const sigset_t none = NoSignals();
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
  const char* arguments[] = {"sh", "-c", command.c_str(), nullptr};
  pid_t leader = -1;
  errno =
      posix_spawn(&leader, "/bin/sh", nullptr, &attributes, const_cast<char**>(arguments), environ);
  return errno == 0 ? leader : -1;
}

pid_t StartWork(const std::function<void()>& function, int lifeline) {
  const pid_t leader = fork();
  if (leader >= 0) setpgid(leader, leader);
  if (leader != 0) return leader;
  close(lifeline);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  __fpurge(stdout);  // what ninefold has yet to flush is not the solver's to print
  const sigset_t none = NoSignals();
  sigprocmask(SIG_SETMASK, &none, nullptr);
  // An exception must not unwind into the copy of ninefold's stack.
  [&]() noexcept { function(); }();
  _exit(0);
}

// Returns when the leader has ended, or the lifeline has. The leader is not reaped, so its number
// cannot pass to a stranger before its group is killed.
void Watch(pid_t leader, int lifeline) {
  sigset_t child = NoSignals();
  sigaddset(&child, SIGCHLD);
  pollfd watched[] = {{lifeline, POLLIN, 0}, {signalfd(-1, &child, 0), POLLIN, 0}};
  for (;;) {
    siginfo_t ended = {};
    waitid(P_PID, leader, &ended, WEXITED | WNOHANG | WNOWAIT);
    if (ended.si_pid == leader) return;
    TEMP_FAILURE_RETRY(poll(watched, 2, -1));
    signalfd_siginfo signal;
    if (watched[0].revents != 0 || read(watched[1].fd, &signal, sizeof signal) < 0) return;
  }
}

// Returns whether it could kill any.
bool KillChildren() {
  bool killed = false;
  std::error_code error;
  for (std::filesystem::directory_iterator entry("/proc", error), end; entry != end;
       entry.increment(error)) {
    // "PID (NAME) STATE PARENT ...", where NAME may hold anything.
    std::string stat;
    std::getline(std::ifstream(entry->path() / "stat"), stat, '\0');
    pid_t pid = 0;
    pid_t parent = 0;
    char state = 0;
    std::istringstream(stat) >> pid;
    std::istringstream(stat.substr(stat.rfind(')') + 1)) >> state >> parent;
    if (pid > 0 && parent == getpid()) killed |= kill(pid, SIGKILL) == 0;
  }
  return killed;
}

void KillDescendants(pid_t leader, Ending& ending) {
  kill(-leader, SIGKILL);
  kill(leader, SIGKILL);
  waitpid(leader, &ending.wait_status, 0);
  const auto reap = [&](int options) {
    rusage used = {};
    const pid_t orphan = wait4(-1, nullptr, options, &used);
    ending.orphan_peak_bytes =
        std::max<std::size_t>(ending.orphan_peak_bytes, 1024 * used.ru_maxrss);
    return orphan;
  };
  for (pid_t reaped = 0; (reaped = reap(WNOHANG)) >= 0;) {
    if (reaped > 0) continue;
    if (!KillChildren()) break;
    reap(0);
  }
}

}  // namespace

void Supervise(const Launch& launch, int lifeline) {
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  for (const int number : {SIGCHLD, SIGPIPE, SIGINT, SIGTERM}) std::signal(number, SIG_DFL);
  setsid();
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  const rlimit no_core = {0, 0};  // shrinking a crash repeats it hundreds of times
  setrlimit(RLIMIT_CORE, &no_core);

  std::vector<int> descriptors = launch.descriptors;
  descriptors.push_back(lifeline);
  lifeline = launch.descriptors.size();
  Renumber(descriptors);
  fcntl(lifeline, F_SETFD, FD_CLOEXEC);

  Ending ending;
  const Meter meter(launch.counts_events);
  const pid_t leader =
      std::visit([&](const auto& work) { return StartWork(work, lifeline); }, launch.work);
  if (leader < 0) {
    ending.start_error = errno;
  } else {
    for (int fd = 0; fd < lifeline; ++fd) close(fd);
    Watch(leader, lifeline);
    const double seconds = meter.Read().seconds;
    KillDescendants(leader, ending);
    ending.usage = meter.Read();  // a process's CPU time is known only once it is reaped
    ending.usage.seconds = seconds;
  }
  Send(lifeline, ending);

  char never = 0;
  Receive(lifeline, never);  // until ninefold has read the scratch files, or is gone
  std::error_code ignored;
  if (!launch.scratch.empty()) std::filesystem::remove_all(launch.scratch, ignored);
  _exit(0);
}

}  // namespace ninefold
