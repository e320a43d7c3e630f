#include <iostream>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "tools/cli/command.h"
#include "tools/cli/command_guide.h"

namespace ninefold {
namespace {

class ManualCommand final : public Command {
 public:
  void Declare(Options& /*options*/) override {}

  absl::StatusOr<Outcome> Run() override {
    std::cout << kOpening;
    for (const CommandGuide& command : CommandGuides()) {
      std::cout << ".SS \"ninefold " << command.name << Arguments(command) << "\"\n"
                << Roff(command.summary) << '\n';
      for (const OptionGuide& option : command.options) PrintOption(option);
    }
    std::cout << kClosing;
    return Outcome::kPassed;
  }

 private:
  static constexpr char kOpening[] = ".TH NINEFOLD 1 \"\" \"ninefold " NINEFOLD_VERSION R"("
.ad l
.nh
.SH NAME
ninefold \- solve, generate, check and benchmark Sudoku in bulk
.SH SYNOPSIS
.B ninefold
.I COMMAND
.RI [ OPTION ...]
.RI [ FILE ...]
.SH DESCRIPTION
With no FILE, or with \-, a command reads standard input.
An argument that is itself a puzzle, and not a file, is read as that puzzle.
A file's layout is recognised from its content.
Results go to standard output; the summary, progress and errors go to standard error.
.SH COMMANDS
)";
  static constexpr char kClosing[] = R"(.SH EXIT STATUS
.TP
.B 0
Every puzzle was decided, or the check passed.
.TP
.B 1
Some were malformed or given up, or the check failed. The rest of the output is whole.
.TP
.B 2
Wrong usage, or a file that cannot be read or written, is cut short, or has text but no puzzle.
.SH SEE ALSO
The full manual is in share/doc/ninefold, under the prefix where the program is installed.
)";

  // The leading \& keeps a first . or ' from being read as a request.
  static std::string Roff(const std::string& text) {
    return "\\&" + absl::StrReplaceAll(
                       text, {{"\\", "\\e"}, {"-", "\\-"}, {"'", "\\(aq"}, {"\n", "\n\\&"}});
  }

  static std::string Arguments(const CommandGuide& command) {
    std::string text;
    for (const OptionGuide& option : command.options) {
      const std::string value = Roff(option.value) + (option.repeats ? "..." : "");
      if (option.flags.empty()) {
        text += option.required ? " " + value : " [" + value + "]";
      } else if (option.required) {
        absl::StrAppend(&text, " ", Roff(option.flags.front()), " ", value);
      }
    }
    return text;
  }

  static void PrintOption(const OptionGuide& option) {
    std::cout << ".TP\n\\fB" << Roff(absl::StrJoin(option.flags, ", "))
              << (option.flags.empty() ? "" : " ") << "\\fI" << Roff(option.value) << "\\fR\n"
              << Roff(option.help) << '\n';
    if (option.choices.empty()) return;
    std::cout << ".br\nOne of: " << Roff(absl::StrJoin(option.choices, ", ")) << '\n';
  }
};

const Registration<ManualCommand> kManualCommand("manual", "Print the man page");

}  // namespace
}  // namespace ninefold
