// The process that stands between ninefold and a solver, so that none is ever left behind.
//
//   ninefold ---- lifeline ---- keeper ---- the solver, and whatever that starts
//
// The kernel closes the lifeline however ninefold ends, even by SIGKILL, so no signal handler is
// needed. The keeper is in a session of its own, where Ctrl-C does not reach it, and it adopts the
// solver's orphans, so a daemon cannot slip away either.
#ifndef NINEFOLD_ENGINE_PROCESS_KEEPER_H_
#define NINEFOLD_ENGINE_PROCESS_KEEPER_H_

#include <cstddef>
#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "engine/process/usage.h"

namespace ninefold {

struct Launch {
  // A shell command, or a function to call in a fork of this process.
  std::variant<std::string, std::function<void()>> work;
  std::vector<int> descriptors;  // these become its 0, 1, 2 and so on; it inherits no other
  std::string scratch = {};      // a folder to remove at the end
  bool counts_events = false;
};

// What the keeper sends down the lifeline once the work and all its descendants are gone.
struct Ending {
  int wait_status = 0;
  int start_error = 0;  // an errno, if it never started
  Usage usage = {};

  // Of the largest orphan that the keeper adopted. The system charges the work's own first process
  // with all the memory of the fork that started it, so that one's figure says nothing.
  std::size_t orphan_peak_bytes = 0;
};

// The whole life of a freshly forked keeper.
[[noreturn]] void Keep(const Launch& launch, int lifeline);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_PROCESS_KEEPER_H_
