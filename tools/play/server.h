#ifndef NINEFOLD_TOOLS_PLAY_SERVER_H_
#define NINEFOLD_TOOLS_PLAY_SERVER_H_

#include <functional>
#include <string>

#include "absl/status/status.h"

namespace ninefold {

// Serves the game and the lab on 127.0.0.1 until the process ends. Port 0 picks a free one.
absl::Status ServePage(int port, const std::function<void(const std::string& address)>& listening);

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_PLAY_SERVER_H_
