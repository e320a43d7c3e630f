#include "tools/cli/contender_flags.h"

#include <algorithm>
#include <filesystem>
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "engine/core/sizes.h"
#include "engine/harness/program.h"
#include "engine/harness/runner.h"
#include "engine/report/escape.h"

namespace ninefold {
namespace {

// A variant, or the whole of the `solve` command: reading, solving and printing.
absl::StatusOr<Contender> ParseSolverFlag(const std::string& name, Isa isa,
                                          Geometry geometry = {}) {
  if (name != "solve") {
    NINEFOLD_ASSIGN_OR_RETURN(const Variant* variant, FindVariant(name));
    if (variant->takes(geometry)) return ContenderOf(*variant, isa, geometry);
    return absl::InvalidArgumentError(absl::StrCat(name, " does not take ", SizeName(geometry),
                                                   " grids with boxes of ", BoxName(geometry)));
  }
  return Contender{
      .kind = Contender::Kind::kProgram,
      .name = name,
      .claim = Claim::kUnique,
      .target = absl::StrCat(ThisProgram(), " solve --quiet --threads 1 --isa ",
                             std::string(IsaName(isa)),
                             geometry.IsClassic() ? "" : " --box " + BoxName(geometry)),
      .takes_pencil_marks = true,
      .geometry = geometry};
}

absl::StatusOr<Contender> ParseExternalFlag(const std::string& text, Claim claim) {
  const std::size_t equals = text.find('=');
  if (equals == 0 || equals == std::string::npos ||
      absl::StripAsciiWhitespace(text.substr(equals + 1)).empty()) {
    return absl::InvalidArgumentError(
        absl::StrCat("--external takes 'NAME=COMMAND', not '", text, "'"));
  }
  return Contender{Contender::Kind::kProgram, text.substr(0, equals), claim,
                   text.substr(equals + 1)};
}

// [NAME=]FILE.so[:SYMBOL]. The name of a file that exists is never cut.
Contender ParsePluginFlag(const std::string& text, Claim claim) {
  Contender plugin = {Contender::Kind::kPlugin, "", claim, text};
  std::string& path = plugin.target;
  const auto exists = [](const std::string& file) {
    std::error_code ignored;
    return std::filesystem::exists(file, ignored);
  };
  const std::size_t equals = path.find('=');
  if (equals < path.find('/') && !exists(path) && !exists(path.substr(0, path.rfind(':')))) {
    plugin.name = path.substr(0, equals);
    path.erase(0, equals + 1);
  }
  const std::size_t colon = path.find_last_of(":/");
  if (colon != std::string::npos && path[colon] == ':' && !exists(path)) {
    plugin.symbol = path.substr(colon + 1);
    path.erase(colon);
  }
  return plugin;
}

absl::StatusOr<Contender> LoadedAndNamed(Contender plugin, Geometry geometry) {
  plugin.geometry = geometry;
  NINEFOLD_ASSIGN_OR_RETURN(const std::string own_name, Hosted(plugin).Start(plugin));
  if (plugin.name.empty()) plugin.name = own_name;
  if (plugin.name.empty()) plugin.name = std::filesystem::path(plugin.target).stem();
  return plugin;
}

// tdoku's signature takes pencil marks, yet many solvers that have it read only 81 characters. To
// those, this puzzle is a full grid of nine equal rows.
absl::StatusOr<bool> ReadsPencilMarks(const Contender& plugin, double timeout) {
  Case item = SimplestCase();
  std::fill_n(item.puzzle.begin(), 9, 0);
  item.marks = std::make_shared<Candidates>(MarksOf(item));
  Contender asked_for_a_grid = plugin;
  asked_for_a_grid.claim = Claim::kSolution;
  NINEFOLD_ASSIGN_OR_RETURN(
      const Attempt attempt,
      Runner().Solve(asked_for_a_grid, {item}, {.question = {.limit = 1}, .timeout = timeout}));
  return attempt.grades.right == 1;
}

// Two builds of one plugin have the same name, and reports must tell them apart.
void MakeNamesUnique(std::vector<Contender>& contenders, std::set<std::string>& taken) {
  for (Contender& contender : contenders) {
    contender.name = report::UniqueName(contender.name, taken);
  }
}

}  // namespace

std::vector<Contender> Contenders::All() const {
  std::vector<Contender> all = built_in;
  all.insert(all.end(), outside.begin(), outside.end());
  return all;
}

void ContenderFlags::Declare(Options& options) {
  options.push_back(
      {.names = "--solver",
       .value = "NAME[,...]",
       .target = &solvers_,
       .help =
           "Built-in variants, which `ninefold solvers` lists, or `solve` for that whole command",
       .comma_separated = true});
  options.push_back(
      {"--external", "NAME=COMMAND", &externals_,
       "A shell command that reads one puzzle on each line and prints an answer for each; "
       "{in} and {out} stand for files"});
  options.push_back({"--plugin", "[NAME=]FILE.so[:SYMBOL]", &plugins_,
                     "A library with the interface of ninefold/plugin.h, or one whose function "
                     "SYMBOL has tdoku's signature"});
  options.push_back({"--claims",
                     "WHAT",
                     &claims_,
                     "What outside solvers answer: any solution (the default), what `solve` "
                     "prints, or what `count` prints",
                     {kClaimNames.begin(), kClaimNames.end()}});
  options.push_back({"--pencil-marks", "", &pencil_marks_,
                     "Outside solvers also take pencil marks, as 729 characters"});
  options.push_back({"--count-line", "", &count_line_,
                     "The input of each --external program starts with the number of puzzles"});
  options.push_back({"--timeout", "SECONDS", &timeout_,
                     absl::StrCat("A solver that gives no answer for this long has hung; default: ",
                                  kDefaultTimeout)});
}

Claim ContenderFlags::ChosenClaim() const {
  return static_cast<Claim>(std::find(kClaimNames.begin(), kClaimNames.end(), claims_) -
                            kClaimNames.begin());
}

absl::StatusOr<Contender> ContenderFlags::ResolveHosted(Isa isa) const {
  if (solvers_.size() + plugins_.size() != 1) {
    return absl::InvalidArgumentError("--host takes one --plugin or --solver");
  }
  return plugins_.empty() ? ParseSolverFlag(solvers_[0], isa)
                          : ParsePluginFlag(plugins_[0], ChosenClaim());
}

absl::StatusOr<Contenders> ContenderFlags::Resolve(Isa isa, Geometry geometry) const {
  if (timeout_ <= 0) return absl::InvalidArgumentError("--timeout must be more than 0");
  if (count_line_ && externals_.empty()) {
    return absl::InvalidArgumentError("--count-line needs a program, given with --external");
  }
  const Claim claim = ChosenClaim();
  Contenders contenders;
  for (const std::string& name : solvers_) {
    NINEFOLD_ASSIGN_OR_RETURN(contenders.built_in.emplace_back(),
                              ParseSolverFlag(name, isa, geometry));
  }
  for (const std::string& text : externals_) {
    NINEFOLD_ASSIGN_OR_RETURN(contenders.outside.emplace_back(), ParseExternalFlag(text, claim));
  }
  for (const std::string& text : plugins_) {
    NINEFOLD_ASSIGN_OR_RETURN(contenders.outside.emplace_back(),
                              LoadedAndNamed(ParsePluginFlag(text, claim), geometry));
  }
  for (Contender& solver : contenders.outside) {
    if (solver.IsProgram() || !solver.symbol.empty()) solver.takes_pencil_marks = pencil_marks_;
    if (solver.symbol.empty() || pencil_marks_) continue;
    NINEFOLD_ASSIGN_OR_RETURN(solver.takes_pencil_marks, ReadsPencilMarks(solver, timeout_));
  }
  std::set<std::string> taken;
  MakeNamesUnique(contenders.built_in, taken);
  for (const Variant& variant : Variants()) taken.emplace(variant.name);
  MakeNamesUnique(contenders.outside, taken);
  for (Contender& solver : contenders.outside) {
    if (!solver.IsProgram()) continue;
    solver.geometry = geometry;
    solver.count_line = count_line_;
    NINEFOLD_RETURN_IF_ERROR(LearnFromTrial(solver, timeout_));
  }
  return contenders;
}

std::vector<Contender> EveryVariant(Isa isa, Geometry geometry) {
  std::vector<Contender> variants;
  for (const Variant& variant : Variants()) {
    if (variant.takes(geometry)) variants.push_back(ContenderOf(variant, isa, geometry));
  }
  return variants;
}

}  // namespace ninefold
