// Gives the commands' option tables to CLI11, runs the chosen command, and turns its result into a
// message and an exit status.
#include <algorithm>
#include <cmath>
#include <exception>
#include <iostream>
#include <map>
#include <type_traits>

#include "CLI/CLI.hpp"
#include "absl/strings/numbers.h"
#include "engine/core/errors.h"
#include "engine/core/grid.h"
#include "engine/core/sizes.h"
#include "tools/cli/command.h"
#include "tools/cli/command_guide.h"
#include "tools/cli/file_guard.h"
#include "tools/cli/startup.h"

namespace ninefold {
namespace {

// CLI11 takes an argument in brackets for a list, so such a one carries this mark through it.
constexpr char kLiteralMark = '\x01';

std::string WithoutLiteralMark(const std::string& text) {
  return text.starts_with(kLiteralMark) ? text.substr(1) : text;
}

// In the reverse order, as CLI11 takes them.
std::vector<std::string> Arguments(int argc, char** argv) {
  std::vector<std::string> arguments(std::reverse_iterator(argv + argc),
                                     std::reverse_iterator(argv + 1));
  for (std::string& text : arguments) {
    // A puzzle whose first blank is a dash would be taken for an option.
    const std::optional<Geometry> geometry = GeometryOfCells(text.size());
    if (text.starts_with('-') && geometry && ParseGrid(text, *geometry)) {
      std::ranges::replace(text, '-', '.');
    }
    if (text.starts_with('[') && text.ends_with(']')) text.insert(0, 1, kLiteralMark);
  }
  return arguments;
}

// CLI11's own conversions would read -1 as 2^64 - 1, and 010 as 8.
bool ParseNumber(const std::string& text, std::uint64_t& number) {
  return absl::SimpleAtoi(text, &number);
}
bool ParseNumber(const std::string& text, double& number) {
  return absl::SimpleAtod(text, &number) && std::isfinite(number) && number >= 0;
}
template <class T>
bool ParseNumber(const std::string& text, std::optional<T>& number) {
  return ParseNumber(text, number.emplace());
}

template <class T>
CLI::Option* Bind(CLI::App& app, const Option& option, T& target) {
  if constexpr (std::is_same_v<T, bool>) {
    return app.add_flag(option.names, target, option.help);
  } else if constexpr (std::is_same_v<T, std::string>) {
    return app.add_option(option.names, target, option.help);
  } else if constexpr (std::is_same_v<T, std::vector<std::string>>) {
    // With extra arguments allowed, CLI11 would take the file in `--solver a FILE` for a solver.
    CLI::Option* list = app.add_option(
        option.names,
        [&target](const CLI::results_t& texts) {
          target = texts;
          return true;
        },
        option.help);
    list->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    if (list->get_positional()) list->expected(1, -1)->allow_extra_args();
    return option.comma_separated ? list->delimiter(',') : list;
  } else {
    return app.add_option_function<std::string>(
        option.names,
        [&target, names = option.names](const std::string& text) {
          if (ParseNumber(text, target)) return;
          constexpr bool kWhole =
              !std::is_same_v<T, double> && !std::is_same_v<T, std::optional<double>>;
          throw CLI::ValidationError(
              names, "'" + text + "' is not a " + (kWhole ? "whole " : "") + "number of 0 or more");
        },
        option.help);
  }
}

Options AddOptions(CLI::App& parser, const CommandEntry& entry) {
  Options options;
  entry.command->Declare(options);
  for (const Option& option : options) {
    CLI::Option* bound =
        std::visit([&](auto* target) { return Bind(parser, option, *target); }, option.target);
    bound->type_name(option.value)->required(option.required)->transform(WithoutLiteralMark);
    if (!option.choices.empty()) bound->check(CLI::IsMember(option.choices));
  }
  return options;
}

absl::StatusOr<Outcome> RunCommand(const std::string& name, const Options& options) {
  NINEFOLD_RETURN_IF_ERROR(CheckFiles(name, options));
  return Commands().at(name).command->Run();
}

int Main(int argc, char** argv) {
  CLI::App app("Solves, generates, checks and benchmarks Sudoku in bulk.", "ninefold");
  app.set_version_flag("--version", "ninefold " NINEFOLD_VERSION);
  app.require_subcommand(0, 1);
  std::map<std::string, Options> options;
  for (const CommandGroup& group : CommandGroups()) {
    for (const std::string& name : group.names) {
      const CommandEntry& entry = Commands().at(name);
      CLI::App& parser = *app.add_subcommand(name, entry.summary)->group(group.job);
      // The options of every command would take a third of a short run.
      if (std::count(argv + 1, argv + argc, name) > 0) options[name] = AddOptions(parser, entry);
    }
  }
  try {
    app.parse(Arguments(argc, argv));
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kExitError;
  }
  if (app.get_subcommands().empty()) {
    std::cerr << app.help();
    return kExitError;
  }

  const std::string name = app.get_subcommands().front()->get_name();
  const absl::StatusOr<Outcome> outcome = RunCommand(name, options[name]);
  if (!outcome.ok()) {
    std::cerr << "ninefold: " << outcome.status().message() << '\n';
    return kExitError;
  }
  if (!std::cout.flush()) {
    std::cerr << "ninefold: cannot write to standard output\n";
    return kExitError;
  }
  return static_cast<int>(*outcome);
}

}  // namespace
}  // namespace ninefold

int main(int argc, char** argv) {
  ninefold::PrepareProcess();
  try {
    return ninefold::Main(argc, argv);
  } catch (const std::exception&) {
    ninefold::ReportException();
    return ninefold::kExitError;
  }
}
