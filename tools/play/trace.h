// Writes a search's events as they happen, so its length costs no memory.
#ifndef NINEFOLD_TOOLS_PLAY_TRACE_H_
#define NINEFOLD_TOOLS_PLAY_TRACE_H_

#include <cstdint>

#include "engine/io/write/output_file.h"
#include "tools/play/watch.h"

namespace ninefold {

struct Trace {
  WatchedSearch search;
  bool as_json = false;
  std::uint64_t skip = 0;            // events to leave out at the start
  std::uint64_t count = kUnlimited;  // events to write at most
};

absl::StatusOr<WatchResult> WriteTrace(const Trace& trace, OutputFile& output);

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_PLAY_TRACE_H_
