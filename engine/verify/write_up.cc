#include "engine/verify/write_up.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/core/grid.h"
#include "engine/external/program_solver.h"
#include "engine/verify/junit.h"

namespace ninefold::verify {
namespace {

constexpr std::size_t kMostGridsShown = 8;

std::string Counted(std::uint64_t count, const char* noun) {
  return absl::StrCat(count, " ", noun, count == 1 ? "" : "s");
}

std::string Field(const char* name, const std::string& value) {
  return absl::StrFormat("  %-10s %s\n", name, value);
}

std::string SomeGrids(const char* name, const std::vector<Grid>& grids) {
  std::string text;
  for (const Grid& grid : absl::MakeSpan(grids).subspan(0, kMostGridsShown)) {
    text += Field(name, ToString(grid));
  }
  return text;
}

// The puzzle at fault, with its neighbours if they are few.
std::string Puzzles(const Failure& failure) {
  std::string text;
  for (const Case& item : failure.batch) {
    if (&item == &failure.Culprit()) {
      text += Field("puzzle", ToString(item.puzzle));
    } else if (failure.batch.size() <= kMostGridsShown) {
      text += Field(&item < &failure.Culprit() ? "earlier" : "later", ToString(item.puzzle));
    }
  }
  return text;
}

std::string Expected(const Case& item) {
  if (item.truth.solutions == 0) return Describe(item.truth);
  return absl::StrCat(ToString(item.solution), " (", Describe(item.truth), ")");
}

std::vector<std::string> SubjectArguments(const Subject& subject) {
  if (subject.variant != nullptr) {
    return {"--solver", std::string(subject.variant->name), "--isa",
            std::string(IsaName(subject.isa))};
  }
  const OutsideSpec& spec = subject.outside;
  return {subject.IsProgram() ? "--external" : "--plugin",
          subject.IsProgram() ? spec.name + "=" + spec.target : spec.target, "--claims",
          std::string(kClaimNames[static_cast<int>(spec.claim)])};
}

}  // namespace

std::string Headline(const Finding& finding) {
  const Fault& fault = finding.shrunk.failure.fault;
  return absl::StrCat(std::string(FaultName(fault.kind)), ": ", fault.detail);
}

std::string WriteUp::Basis() const {
  std::string text = absl::StrFormat(
      "%s: %d decided by %s, %d by two other variants that agree, %d undecided\n",
      Counted(report_.cases, "case"), report_.by_judge, std::string(plan_.judge->name),
      report_.by_stand_ins, report_.undecided.size() + report_.disputed.size());
  text += SomeGrids("undecided", report_.undecided);
  if (!report_.disputed.empty()) text += "FAILED: the variants that stand in disagree\n";
  return text + SomeGrids("disputed", report_.disputed);
}

std::string WriteUp::Coverage(const Result& result) const {
  if (!result.findings.empty()) {
    return absl::StrJoin(result.findings, "; ", [](std::string* out, const Finding& finding) {
      *out += Headline(finding);
    });
  }
  if (result.cases == 0) return "no case could be checked";
  const std::uint64_t unchecked = report_.cases - result.cases;
  return absl::StrCat(Counted(result.cases, "case"), ", ", Counted(result.answers, "answer"),
                      unchecked == 0 ? "" : "; " + Counted(unchecked, "case") + " not checked");
}

std::string WriteUp::Command(const Subject& subject, const Finding& finding) const {
  std::vector<std::string> words = SubjectArguments(subject);
  const auto add = [&](const char* option, const auto& value) {
    words.insert(words.end(), {option, absl::StrCat(value)});
  };
  if (plan_.judge != &ReferenceVariant()) add("--judge", std::string(plan_.judge->name));
  if (plan_.budget != kDefaultBudget) add("--budget", plan_.budget);
  if (plan_.timeout != kDefaultTimeout) add("--timeout", plan_.timeout);
  const std::vector<Case>& batch = finding.shrunk.failure.batch;
  if (finding.shrunk.stands_alone && batch.size() <= kMostGridsShown) {
    add("--random", 0);
    for (const Case& item : batch) words.push_back(ToString(item.puzzle));
  } else {
    add("--random", finding.block.from_corpus ? 0 : finding.block.first + finding.block.size);
    add("--seed", plan_.seed);
    add("--families",
        absl::StrJoin(plan_.families, ",",
                      [](std::string* out, const Family* family) { *out += family->name; }));
    words.insert(words.end(), provenance_.arguments.begin(), provenance_.arguments.end());
  }
  std::transform(words.begin(), words.end(), words.begin(), ShellWord);
  return "ninefold verify " + absl::StrJoin(words, " ");
}

std::string WriteUp::Origin(const Finding& finding) const {
  if (finding.block.from_corpus) return provenance_.where(finding.case_number);
  return absl::StrCat("random case ", finding.case_number + 1, " (", std::string(finding.family),
                      ")");
}

std::string WriteUp::Details(const Subject& subject, const Finding& finding) const {
  const Failure& failure = finding.shrunk.failure;
  std::string text = absl::StrCat(subject.Name(), ": ", Headline(finding), "\n");
  const bool has_culprit = failure.fault.puzzle || failure.batch.size() <= kMostGridsShown;
  if (has_culprit) text += Puzzles(failure);
  const std::string asked = DescribeProbe(subject, failure.probe);
  if (!asked.empty()) text += Field("asked", asked);
  if (has_culprit) text += Field("expected", Expected(failure.Culprit()));
  text += Field("actual", failure.actual.empty() ? failure.fault.detail : failure.actual);
  if (has_culprit) text += Field("found in", Origin(finding));
  text += Field("shrunk", finding.shrunk.stands_alone
                              ? absl::StrCat("from ", Counted(finding.batch_size, "puzzle"), " to ",
                                             failure.batch.size())
                              : "no: its batch did not fail again in a newly started solver");
  return text + Field("reproduce", Command(subject, finding));
}

std::string WriteUp::Text() const {
  int width = 0;
  for (const Subject& subject : plan_.subjects) width = std::max<int>(width, subject.Name().size());
  std::string table;
  std::string details;
  for (std::size_t i = 0; i < plan_.subjects.size(); ++i) {
    const Result& result = report_.results[i];
    absl::StrAppendFormat(&table, "%-*s  %s  %s\n", width, plan_.subjects[i].Name(),
                          result.Passed() ? "passed" : "FAILED", Coverage(result));
    for (const Finding& finding : result.findings) {
      details += "\n" + Details(plan_.subjects[i], finding);
    }
  }
  return absl::StrCat(Basis(), "\n", table, details);
}

std::string WriteUp::Junit() const {
  std::vector<JunitCase> cases;
  if (!report_.disputed.empty())
    cases.push_back({"stand-ins", "failure", "they disagree", Basis()});
  for (std::size_t i = 0; i < plan_.subjects.size(); ++i) {
    const Result& result = report_.results[i];
    const std::string name = plan_.subjects[i].Name();
    if (!result.Passed()) {
      std::string details;
      for (const Finding& finding : result.findings) details += Details(plan_.subjects[i], finding);
      cases.push_back({name, "failure", Coverage(result), details});
      continue;
    }
    cases.push_back({name, "system-out", "", Basis() + Coverage(result)});
    if (result.cases < report_.cases) {
      cases.push_back({name + " (unchecked)", "skipped",
                       Counted(report_.cases - result.cases, "case") + " not checked", ""});
    }
  }
  return JunitDocument(cases);
}

}  // namespace ninefold::verify
