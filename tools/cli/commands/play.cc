#include <iostream>
#include <string>

#include "engine/core/errors.h"
#include "tools/cli/command.h"
#include "tools/play/server.h"

namespace ninefold {
namespace {

class PlayCommand final : public Command {
 public:
  void Declare(Options& options) override {
    options.push_back(
        {"--port", "N", &port_, "The port on 127.0.0.1, or 0 for a free one; default: 9981"});
  }

  absl::StatusOr<Outcome> Run() override {
    if (port_ > 65535) return absl::InvalidArgumentError("--port must be from 0 to 65535");
    NINEFOLD_RETURN_IF_ERROR(ServePage(static_cast<int>(port_), [](const std::string& address) {
      std::cout << address << std::endl;
      std::cerr << "Open that address in a browser. Ctrl-C stops the server.\n";
    }));
    return Outcome::kPassed;
  }

 private:
  // Browsers keep saved games by port, so the default is always the same one.
  std::uint64_t port_ = 9981;
};

const Registration<PlayCommand> kPlayCommand("play", "Serve the game and the backtracking lab");

}  // namespace
}  // namespace ninefold
