#include "tools/cli/command_guide.h"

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

std::vector<CommandGuide> CommandGuides() {
  std::vector<CommandGuide> guides;
  for (const auto& [name, entry] : Commands()) {
    Options options;
    entry.command->Declare(options);
    guides.push_back({name, entry.summary, {}});
    for (const Option& option : options) guides.back().options.push_back(GuideTo(option));
  }
  return guides;
}

}  // namespace ninefold
