// Picks the line of a crashed program's output that says what went wrong.
#ifndef NINEFOLD_ENGINE_PROCESS_CAUSE_H_
#define NINEFOLD_ENGINE_PROCESS_CAUSE_H_

#include <string>

namespace ninefold {

// Python ends its backtrace with the cause. Java, Go, Rust and Node.js begin with it, and a
// sanitizer sums it up in the middle. If no line names an error, this is the last one that is not
// part of a backtrace.
std::string CauseIn(const std::string& log);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_PROCESS_CAUSE_H_
