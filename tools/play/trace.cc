#include "tools/play/trace.h"

#include <string>

#include "engine/core/errors.h"
#include "tools/play/event_format.h"

namespace ninefold {

absl::StatusOr<WatchResult> WriteTrace(const Trace& trace, OutputFile& output) {
  constexpr std::size_t kChunkBytes = 64 << 10;
  const auto append = trace.as_json ? AppendEventJson : AppendEventText;
  std::string chunk;
  absl::Status written;
  const auto write_event = [&](const Event& event, const Position& position) {
    if (position.step <= trace.skip) return true;
    if (trace.count == 0) return false;
    append(trace.search.puzzle, event, position, chunk);
    if (chunk.size() >= kChunkBytes) {
      written = output.Write(chunk);
      chunk.clear();
    }
    return written.ok() && position.step - trace.skip < trace.count;
  };
  NINEFOLD_ASSIGN_OR_RETURN(const WatchResult result, Watch(trace.search, write_event));
  NINEFOLD_RETURN_IF_ERROR(written);
  NINEFOLD_RETURN_IF_ERROR(output.Write(chunk));
  return result;
}

}  // namespace ninefold
