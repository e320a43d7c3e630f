// The commands' option tables, in the form that --help, the man page and shell completion need.
#ifndef NINEFOLD_TOOLS_CLI_COMMAND_GUIDE_H_
#define NINEFOLD_TOOLS_CLI_COMMAND_GUIDE_H_

#include <string>
#include <vector>

namespace ninefold {

struct OptionGuide {
  std::vector<std::string> flags;  // none for a positional argument
  std::string value;               // empty for a switch
  std::string help;
  std::vector<std::string> choices;
  bool required;
  bool repeats;

  // Whether a file's name is worth offering for the value.
  bool TakesFile() const;
};

struct CommandGuide {
  std::string name;
  std::string summary;
  std::vector<OptionGuide> options;
};

struct CommandGroup {
  std::string job;
  std::vector<std::string> names;
};

// Every command, in the order of --help.
std::vector<CommandGroup> CommandGroups();

// In the same order.
std::vector<CommandGuide> CommandGuides();

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_CLI_COMMAND_GUIDE_H_
