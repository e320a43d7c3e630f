#include <iostream>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "tools/cli/command.h"
#include "tools/cli/command_guide.h"

namespace ninefold {
namespace {

class CompletionCommand final : public Command {
 public:
  void Declare(Options& options) override {
    options.push_back({"SHELL", "", &shell_, "The shell", {"bash", "zsh", "fish"}, true});
  }

  absl::StatusOr<Outcome> Run() override {
    const auto print = shell_ == "bash" ? PrintBash : shell_ == "zsh" ? PrintZsh : PrintFish;
    print(CommandGuides());
    return Outcome::kPassed;
  }

 private:
  // Good in all three shells.
  static std::string Quoted(const std::string& text) {
    return "'" + absl::StrReplaceAll(text, {{"'", "'\\''"}, {"\\", "'\\\\'"}, {"\n", " "}}) + "'";
  }

  static std::string Choices(const OptionGuide& option) {
    return absl::StrJoin(option.choices, " ");
  }

  // With no word to offer, bash falls back on the names of files.
  static void PrintBash(const std::vector<CommandGuide>& commands) {
    std::cout << "_ninefold() {\n  local words\n  case ${COMP_WORDS[1]}:$3 in\n";
    std::string names = "--help --version";
    for (const CommandGuide& command : commands) {
      names += " " + command.name;
      std::string flags = "--help";
      std::string arguments;
      for (const OptionGuide& option : command.options) {
        if (option.flags.empty()) arguments += Choices(option);
        for (const std::string& flag : option.flags) {
          flags += " " + flag;
          if (option.choices.empty()) continue;
          std::cout << "    " << command.name << ':' << flag
                    << ") words=" << Quoted(Choices(option)) << " ;;\n";
        }
      }
      std::cout << "    " << command.name << ":*) words=" << Quoted(arguments)
                << "; [[ $2 != -* ]] || words=" << Quoted(flags) << " ;;\n";
    }
    std::cout << "  esac\n  ((COMP_CWORD > 1)) || words=" << Quoted(names) << '\n'
              << "  mapfile -t COMPREPLY < <(compgen -W \"${words-}\" -- \"$2\")\n}\n"
              << "complete -o default -F _ninefold ninefold\n";
  }

  static std::string ZshText(const std::string& text) {
    return absl::StrReplaceAll(text, {{"\\", "\\\\"}, {"[", "\\["}, {"]", "\\]"}, {":", "\\:"}});
  }

  static void PrintZshOption(const OptionGuide& option) {
    std::string action = option.TakesFile() ? "_files" : " ";
    if (!option.choices.empty()) action = "(" + Choices(option) + ")";
    const std::string value =
        option.value.empty() ? "" : absl::StrCat(":", ZshText(option.value), ":", action);
    const std::string repeats = option.repeats ? "*" : "";
    if (option.flags.empty()) std::cout << " \\\n    " << Quoted(repeats + value);
    for (const std::string& flag : option.flags) {
      std::cout << " \\\n    "
                << Quoted(absl::StrCat(repeats, flag, "[", ZshText(option.help), "]", value));
    }
  }

  static void PrintZsh(const std::vector<CommandGuide>& commands) {
    std::cout << "#compdef ninefold\nlocal -a names=(\n";
    for (const CommandGuide& command : commands) {
      std::cout << "  " << Quoted(command.name + ":" + command.summary) << '\n';
    }
    std::cout << ")\nif ((CURRENT == 2)); then _describe command names; return; fi\n"
              << "shift words\n((CURRENT--))\ncase $words[1] in\n";
    for (const CommandGuide& command : commands) {
      std::cout << "  " << command.name << ") _arguments --help";
      for (const OptionGuide& option : command.options) PrintZshOption(option);
      std::cout << " ;;\n";
    }
    std::cout << "esac\n";
  }

  static void PrintFish(const std::vector<CommandGuide>& commands) {
    for (const CommandGuide& command : commands) {
      std::cout << "complete -c ninefold -f -n __fish_use_subcommand -a " << command.name << " -d "
                << Quoted(command.summary) << '\n';
      for (const OptionGuide& option : command.options) {
        if (option.flags.empty() && option.choices.empty()) continue;
        std::cout << "complete -c ninefold -n '__fish_seen_subcommand_from " << command.name << "'";
        for (const std::string& flag : option.flags) {
          std::cout << (flag.starts_with("--") ? " -l " + flag.substr(2) : " -s " + flag.substr(1));
        }
        if (!option.value.empty()) std::cout << (option.TakesFile() ? " -r" : " -x");
        if (!option.choices.empty()) std::cout << " -a " << Quoted(Choices(option));
        std::cout << " -d " << Quoted(option.help) << '\n';
      }
    }
  }

  std::string shell_;
};

const Registration<CompletionCommand> kCompletionCommand(
    "completion", "Print the script that completes commands and options in a shell");

}  // namespace
}  // namespace ninefold
