// What the program does about the state that it was started in, and about the system's limits.
#ifndef NINEFOLD_TOOLS_CLI_STARTUP_H_
#define NINEFOLD_TOOLS_CLI_STARTUP_H_

namespace ninefold {

inline constexpr int kExitError = 2;

// Before any file is opened or thread started.
void PrepareProcess();

// Says on standard error what the exception that is being handled means. It needs no memory.
void ReportException();

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_CLI_STARTUP_H_
