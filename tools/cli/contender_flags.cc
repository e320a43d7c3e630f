#include "tools/cli/contender_flags.h"

#include <algorithm>
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"

namespace ninefold {
namespace {

absl::StatusOr<OutsideSpec> ParseExternalFlag(const std::string& text) {
  const std::size_t equals = text.find('=');
  if (equals == 0 || equals == std::string::npos ||
      absl::StripAsciiWhitespace(text.substr(equals + 1)).empty()) {
    return absl::InvalidArgumentError(
        absl::StrCat("--external takes 'NAME=COMMAND', not '", text, "'"));
  }
  return OutsideSpec{OutsideSpec::Kind::kProgram, text.substr(0, equals), text.substr(equals + 1)};
}

// Two builds of one plugin have the same name, and reports must tell them apart.
void NumberRepeatedNames(std::vector<OutsideSpec>& specs) {
  std::set<std::string> taken;
  for (const Variant& variant : Variants()) taken.emplace(variant.name);
  for (OutsideSpec& spec : specs) {
    const std::string name = spec.name;
    for (int number = 2; !taken.insert(spec.name).second; ++number) {
      spec.name = absl::StrCat(name, "#", number);
    }
  }
}

}  // namespace

void ContenderFlags::Declare(Options& options) {
  options.push_back({.names = "--solver",
                     .value = "NAME[,...]",
                     .target = &solvers_,
                     .help = "Built-in variants; `ninefold solvers` lists them",
                     .comma_separated = true});
  options.push_back({"--external", "NAME=COMMAND", &externals_,
                     "A shell command that reads a puzzle a line and writes an answer a line; "
                     "{in} and {out} stand for files"});
  options.push_back(
      {"--plugin", "FILE.so", &plugins_, "A library with the interface of ninefold/plugin.h"});
  options.push_back({"--claims",
                     "WHAT",
                     &claims_,
                     "What outside solvers answer: any solution (the default), what `solve` "
                     "prints, or what `count` prints",
                     {kClaimNames.begin(), kClaimNames.end()}});
  options.push_back({"--timeout", "SECONDS", &timeout_,
                     absl::StrCat("A solver that gives no answer for this long has hung; default: ",
                                  kDefaultTimeout)});
}

absl::StatusOr<Contenders> ContenderFlags::Resolve() const {
  if (timeout_ <= 0) return absl::InvalidArgumentError("--timeout must be more than 0");
  Contenders contenders = {{}, {}, timeout_};
  for (const std::string& name : solvers_) {
    NINEFOLD_ASSIGN_OR_RETURN(contenders.variants.emplace_back(), FindVariant(name));
  }
  for (const std::string& text : externals_) {
    NINEFOLD_ASSIGN_OR_RETURN(contenders.outside.emplace_back(), ParseExternalFlag(text));
  }
  for (const std::string& path : plugins_) {
    NINEFOLD_ASSIGN_OR_RETURN(const std::unique_ptr<OutsideSolver> plugin,
                              OpenOutsideSolver({OutsideSpec::Kind::kPlugin, "", path}));
    contenders.outside.push_back(plugin->spec());
  }
  for (OutsideSpec& spec : contenders.outside) {
    spec.claim = static_cast<Claim>(std::find(kClaimNames.begin(), kClaimNames.end(), claims_) -
                                    kClaimNames.begin());
    spec.timeout = timeout_;
  }
  NumberRepeatedNames(contenders.outside);
  return contenders;
}

}  // namespace ninefold
