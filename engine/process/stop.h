// Lets a long run keep what it has when Ctrl-C or `kill` stops it.
#ifndef NINEFOLD_ENGINE_PROCESS_STOP_H_
#define NINEFOLD_ENGINE_PROCESS_STOP_H_

#include "absl/status/status.h"

namespace ninefold {

// From now on, SIGINT and SIGTERM only ask for a stop. Another, a second later, ends the process.
void CatchStopSignals();

// The signal that asked, or 0.
int StopSignal();

// Cancelled once a stop was asked for. Every wait for another process gives this.
absl::Status CheckForStop();

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_PROCESS_STOP_H_
