// The process that stands between ninefold and a solver, so that none is ever left behind.
//
//   ninefold ---- lifeline ---- supervisor ---- the solver, and whatever that starts
//
// The kernel closes the lifeline however ninefold ends, even by SIGKILL, so no signal handler is
// needed. The supervisor is in a session of its own, where Ctrl-C does not reach it, and it adopts
// the solver's orphans, so a daemon cannot slip away either.
#ifndef NINEFOLD_ENGINE_PROCESS_SUPERVISOR_H_
#define NINEFOLD_ENGINE_PROCESS_SUPERVISOR_H_

#include <cstddef>
#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "engine/process/usage.h"

namespace ninefold {

struct Launch {
  // A shell command, or a function to call in a fork of this process.
  using Work = std::variant<std::string, std::function<void()>>;

  Work work;
  std::vector<int> descriptors;  // these become its 0, 1, 2 and so on; it inherits no other
  std::string scratch = {};      // a folder to remove at the end
  bool counts_events = false;
};

// What the supervisor sends down the lifeline once the work and all its descendants are gone.
struct Ending {
  int wait_status = 0;
  int start_error = 0;  // an errno, if it never started
  Usage usage = {};

  // Of the largest orphan that the supervisor adopted. The system charges the work's own first
  // process with all the memory of the fork that started it, so that one's figure says nothing.
  std::size_t orphan_peak_bytes = 0;
};

// The whole life of a freshly forked supervisor.
[[noreturn]] void Supervise(const Launch& launch, int lifeline);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_PROCESS_SUPERVISOR_H_
