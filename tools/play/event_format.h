// Events as `trace` prints them. Rows, columns and boxes count from 1.
#ifndef NINEFOLD_TOOLS_PLAY_EVENT_FORMAT_H_
#define NINEFOLD_TOOLS_PLAY_EVENT_FORMAT_H_

#include <string>

#include "tools/play/watch.h"

namespace ninefold {

// Each appends one line. `position` is the one after the event.
void AppendEventText(const Grid& puzzle, const Event& event, const Position& position,
                     std::string& out);
void AppendEventJson(const Grid& puzzle, const Event& event, const Position& position,
                     std::string& out);

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_PLAY_EVENT_FORMAT_H_
