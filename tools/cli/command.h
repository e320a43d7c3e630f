// What a file in commands/ defines: a table of options, and what to do once they are filled in.
// The parser, --help, the man page and shell completion are all made from those tables.
#ifndef NINEFOLD_TOOLS_CLI_COMMAND_H_
#define NINEFOLD_TOOLS_CLI_COMMAND_H_

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "absl/status/statusor.h"

namespace ninefold {

struct Option {
  // A bool is a switch, and a vector may be given several times.
  using Target = std::variant<bool*, std::string*, std::vector<std::string>*, std::uint64_t*,
                              std::optional<std::uint64_t>*, double*, std::optional<double>*>;

  std::string names;  // "--threads", "-o,--output", or "FILE" for a positional argument
  std::string value;  // what --help calls the value, such as "N"
  Target target;      // what it holds beforehand is the default
  std::string help;
  std::vector<std::string> choices = {};  // if not empty, the only values allowed
  bool required = false;
  bool comma_separated = false;  // "a,b" adds two items to a vector
};

using Options = std::vector<Option>;

// The exit status. A command that returns an error exits with 2, and main prints it.
enum class Outcome { kPassed = 0, kFailed = 1, kInconclusive = 3 };

class Command {
 public:
  virtual ~Command() = default;
  virtual void Declare(Options& options) = 0;
  virtual absl::StatusOr<Outcome> Run() = 0;
};

struct CommandEntry {
  std::string summary;
  std::unique_ptr<Command> command;
};

// By name.
inline std::map<std::string, CommandEntry>& Commands() {
  static std::map<std::string, CommandEntry> commands;
  return commands;
}

// Each command's file defines one of these at namespace scope.
template <class C>
struct Registration {
  Registration(const char* name, const char* summary) {
    Commands()[name] = {summary, std::make_unique<C>()};
  }
};

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_CLI_COMMAND_H_
