#include "tools/cli/command_guide.h"

#include <algorithm>

#include "absl/strings/match.h"
#include "absl/strings/str_split.h"
#include "tools/cli/command.h"

namespace ninefold {
namespace {

OptionGuide GuideTo(const Option& option) {
  const bool repeats = std::holds_alternative<std::vector<std::string>*>(option.target);
  OptionGuide guide = {{}, option.value, option.help, option.choices, option.required, repeats};
  if (option.names.starts_with('-')) {
    guide.flags = absl::StrSplit(option.names, ',');
  } else {
    guide.value = option.names;
  }
  if (std::holds_alternative<bool*>(option.target)) guide.value.clear();
  return guide;
}

}  // namespace

bool OptionGuide::TakesFile() const {
  return absl::StrContains(value, "FILE") || absl::StrContains(value, "DIR");
}

std::vector<CommandGroup> CommandGroups() {
  std::vector<CommandGroup> groups = {
      {"Solve", {"solve", "count", "solvers"}},
      {"Build datasets",
       {"generate", "vicinity", "minimize", "convert", "shuffle", "canon", "dedupe", "sample",
        "split", "rate", "audit", "score"}},
      {"Test solvers", {"bench", "verify", "hunt"}},
      {"Learn", {"explain", "trace", "play"}},
      {"Other", {}}};
  for (CommandGroup& group : groups) {
    std::erase_if(group.names, [](const std::string& name) { return !Commands().contains(name); });
  }
  for (const auto& command : Commands()) {
    const auto lists = [&](const CommandGroup& group) {
      return std::ranges::count(group.names, command.first) > 0;
    };
    if (std::ranges::none_of(groups, lists)) groups.back().names.push_back(command.first);
  }
  return groups;
}

std::vector<CommandGuide> CommandGuides() {
  std::vector<CommandGuide> guides;
  for (const CommandGroup& group : CommandGroups()) {
    for (const std::string& name : group.names) {
      const CommandEntry& entry = Commands().at(name);
      Options options;
      entry.command->Declare(options);
      guides.push_back({name, entry.summary, {}});
      for (const Option& option : options) guides.back().options.push_back(GuideTo(option));
    }
  }
  return guides;
}

}  // namespace ninefold
