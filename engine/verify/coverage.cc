#include "engine/verify/coverage.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"

namespace ninefold::verify {
namespace {

// "a", "a and b", "a, b and c"
std::string Listed(const std::vector<std::string>& items) {
  const std::string others = absl::StrJoin(items.begin(), items.end() - 1, ", ");
  return absl::StrCat(others, others.empty() ? "" : " and ", items.back());
}

std::string WhyNotChecked(const Contender& solver, const Family* family, const Plan& plan) {
  if (solver.variant != nullptr) return "it or the judge ran out of --budget";
  const bool timed = family != nullptr && family->part_of_allowance > 0 && plan.allowance;
  return absl::StrCat(timed ? "the time from --allowance ran out" : "no answer was known",
                      solver.IsProgram() && solver.claim == Claim::kCount
                          ? ", or there were too many solutions to count"
                          : "");
}

std::string CasesOf(const Family& family) {
  if (family.description.empty()) return absl::StrCat(std::string(family.name), " cases");
  return std::string(family.description);
}

}  // namespace

std::vector<std::string> AlsoPassed(const Plan& plan, const Report& report, std::size_t solver) {
  std::vector<std::string> parts;
  std::uint64_t with_marks = 0;
  for (std::size_t i = 0; i < plan.series.size(); ++i) {
    const Family& family = *plan.series[i].family;
    const std::uint64_t passed = report.results[solver].series[i];
    if (family.make_marks != nullptr) {
      with_marks += passed;
    } else if (passed > 0) {
      const bool all = passed == plan.series[i].size && passed > 1;
      parts.push_back(absl::StrCat(passed, all ? " " : " of the ", CasesOf(family)));
    }
  }
  if (with_marks > 0) parts.push_back(absl::StrCat(with_marks, " puzzles with pencil marks"));
  if (parts.empty()) return {};
  return {absl::StrCat("It also passed ", Listed(parts), ".")};
}

std::vector<std::string> NotChecked(const Plan& plan, const Report& report, std::size_t solver) {
  const Result& result = report.results[solver];
  std::vector<std::string> sentences;
  const auto add = [&](std::uint64_t checked, std::uint64_t total, const Family* family) {
    if (checked == total) return;
    sentences.push_back(absl::StrCat(
        total - checked, " of the ", total, " ", family != nullptr ? CasesOf(*family) : "cases",
        total - checked == 1 ? " was" : " were", " not checked, because ",
        WhyNotChecked(plan.solvers[solver], family, plan), "."));
  };
  add(result.cases, report.cases, nullptr);
  for (std::size_t i = 0; i < plan.series.size(); ++i) {
    const FamilyCases& series = plan.series[i];
    if (series.IsFor(plan.solvers[solver])) add(result.series[i], series.size, series.family);
  }
  return sentences;
}

std::vector<std::string> LeftOut(const Plan& plan, const Report& report, std::size_t solver) {
  const Contender& contender = plan.solvers[solver];
  std::vector<std::string> sentences;
  if (contender.claim == Claim::kSolution) {
    sentences.emplace_back(
        "Its uniqueness check was left out. If it has one, add --claims unique.");
  }
  if (!contender.takes_pencil_marks && plan.geometry.IsClassic()) {
    sentences.emplace_back("Pencil marks were left out, because it is not known to read them.");
  }
  std::vector<std::string> names;
  for (const Family& family : Families()) {
    const bool can_meet = family.IsFor(plan.geometry) &&
                          (family.make_marks == nullptr || contender.takes_pencil_marks);
    if (can_meet && !report.families.contains(&family)) names.emplace_back(family.name);
  }
  if (plan.random == 0) {
    sentences.emplace_back("Random cases were left out.");
  } else if (!names.empty()) {
    sentences.push_back(absl::StrCat("These families were left out: ", Listed(names), "."));
  }
  return sentences;
}

}  // namespace ninefold::verify
