#include "engine/verify/write_up.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "engine/core/grid.h"
#include "engine/report/document.h"
#include "engine/verify/coverage.h"
#include "engine/verify/junit.h"
#include "engine/verify/requests.h"

namespace ninefold::verify {
namespace {

constexpr std::size_t kMostGridsShown = 8;

std::string Counted(std::uint64_t count, const char* noun) {
  return absl::StrCat(count, " ", noun, count == 1 ? "" : "s");
}

std::string Field(const char* name, const std::string& value) {
  return absl::StrFormat("  %-10s %s\n", name, value);
}

std::string SomeGrids(const char* name, const std::vector<Case>& grids) {
  std::string text;
  for (const Case& grid : absl::MakeSpan(grids).subspan(0, kMostGridsShown)) {
    text += Field(name, ToString(grid));
  }
  return text;
}

// The puzzle at fault, with its neighbours if they are few.
std::string Puzzles(const Failure& failure) {
  std::string text;
  for (const Case& item : failure.batch) {
    if (&item == &failure.Culprit()) {
      text += Field("puzzle", ToString(item));
    } else if (failure.batch.size() <= kMostGridsShown) {
      text += Field(&item < &failure.Culprit() ? "earlier" : "later", ToString(item));
    }
  }
  return text;
}

std::string Expected(const Case& item) {
  if (item.truth.solutions == 0) return Describe(item.truth);
  return absl::StrCat(ToString(item.solution), " (", Describe(item.truth), ")");
}

}  // namespace

std::string Headline(const Counterexample& finding) {
  const Fault& fault = finding.shrunk.failure.fault;
  return absl::StrCat(std::string(FaultName(fault.kind)), ": ", fault.detail);
}

std::string WriteUp::Basis() const {
  std::string text = absl::StrFormat(
      "%s: %d decided by %s, %d by two other variants that agree, %d undecided\n",
      Counted(report_.cases, "case"), report_.by_judge, std::string(plan_.judge->name),
      report_.by_stand_ins, report_.cases - report_.by_judge - report_.by_stand_ins);
  text += SomeGrids("undecided", report_.undecided);
  if (!report_.disputed.empty()) text += "FAILED: the variants that stand in disagree\n";
  return text + SomeGrids("disputed", report_.disputed);
}

std::string WriteUp::Verdict(std::size_t solver) const {
  const Result& result = report_.results[solver];
  if (!result.findings.empty()) {
    return absl::StrJoin(
        result.findings, "; ",
        [](std::string* out, const Counterexample& finding) { *out += Headline(finding); });
  }
  if (result.cases == 0) return "no case could be checked";
  return absl::StrCat(Counted(result.cases, "case"), ", with ", Counted(result.answers, "answer"),
                      " checked in all");
}

// The indented lines under the verdict.
std::string WriteUp::Remarks(std::size_t solver) const {
  std::vector<std::string> sentences = {plan_.solvers[solver].trial_note};
  const Result& result = report_.results[solver];
  if (result.findings.empty()) {
    for (const auto remark : {AlsoPassed, NotChecked, LeftOut}) {
      const std::vector<std::string> more = remark(plan_, report_, solver);
      sentences.insert(sentences.end(), more.begin(), more.end());
    }
  }
  std::string text;
  for (const std::string& sentence : sentences) {
    if (!sentence.empty()) absl::StrAppend(&text, "  ", sentence, "\n");
  }
  return text;
}

std::string WriteUp::Command(const Contender& solver, const Counterexample& finding) const {
  std::vector<std::string> words = ArgumentsOf(solver);
  const auto add = [&](const char* option, const auto& value) {
    words.insert(words.end(), {option, absl::StrCat(value)});
  };
  if (plan_.judge != &ReferenceVariant()) add("--judge", std::string(plan_.judge->name));
  if (plan_.budget != kDefaultBudget) add("--budget", plan_.budget);
  if (plan_.timeout != kDefaultTimeout) add("--timeout", plan_.timeout);
  const std::vector<Case>& batch = finding.shrunk.failure.batch;
  if (finding.shrunk.stands_alone && batch.size() <= kMostGridsShown) {
    add("--random", 0);
    for (const Case& item : batch) words.push_back(ToString(item));
  } else {
    const Block& block = finding.block;
    const std::uint64_t random[] = {0, block.first + block.size, plan_.random};
    add("--random", random[static_cast<int>(block.source)]);
    add("--seed", plan_.seed);
    words.insert(words.end(), provenance_.arguments.begin(), provenance_.arguments.end());
  }
  std::transform(words.begin(), words.end(), words.begin(), ShellWord);
  return "ninefold verify " + absl::StrJoin(words, " ");
}

std::string WriteUp::Origin(const Counterexample& finding) const {
  const Block::Source source = finding.block.source;
  if (source == Block::Source::kCorpus) return provenance_.where(finding.case_number);
  return absl::StrCat(source == Block::Source::kRandom ? "random" : "further", " case ",
                      finding.case_number + 1, " (", std::string(finding.family), ")");
}

std::string WriteUp::Details(const Contender& solver, const Counterexample& finding) const {
  const Failure& failure = finding.shrunk.failure;
  std::string text = absl::StrCat(solver.name, ": ", Headline(finding), "\n");
  const bool has_culprit = failure.fault.puzzle || failure.batch.size() <= kMostGridsShown;
  if (has_culprit) text += Puzzles(failure);
  const std::string asked = DescribeRequest(solver, failure.request);
  if (!asked.empty()) text += Field("asked", asked);
  if (has_culprit) text += Field("expected", Expected(failure.Culprit()));
  text += Field("actual", failure.actual.empty() ? failure.fault.detail : failure.actual);
  if (has_culprit) text += Field("found in", Origin(finding));
  text += Field("shrunk", finding.shrunk.stands_alone
                              ? absl::StrCat("from ", Counted(finding.batch_size, "puzzle"), " to ",
                                             failure.batch.size())
                              : "no: its batch did not fail again in a newly started solver");
  text += Field("reproduce", Command(solver, finding));
  if (failure.fault.log.empty()) return text;
  // With no empty line, as those part the findings.
  return absl::StrCat(
      text, "  it wrote\n",
      absl::StrReplaceAll(report::Indented(failure.fault.log), {{"\n\n", "\n    \n"}}));
}

std::string WriteUp::Text() const {
  int width = 0;
  for (const Contender& solver : plan_.solvers) width = std::max<int>(width, solver.name.size());
  std::string table;
  std::string details;
  for (std::size_t i = 0; i < plan_.solvers.size(); ++i) {
    const Result& result = report_.results[i];
    absl::StrAppendFormat(&table, "%-*s  %s  %s\n%s", width, plan_.solvers[i].name,
                          result.passed ? "passed" : "FAILED", Verdict(i), Remarks(i));
    for (const Counterexample& finding : result.findings) {
      details += "\n" + Details(plan_.solvers[i], finding);
    }
  }
  return absl::StrCat(Basis(), "\n", table, details);
}

std::string WriteUp::Junit() const {
  std::vector<JunitCase> cases;
  if (!report_.disputed.empty()) {
    cases.push_back({"stand-ins", "failure", "they disagree", Basis()});
  }
  for (std::size_t i = 0; i < plan_.solvers.size(); ++i) {
    const Result& result = report_.results[i];
    const std::string name = plan_.solvers[i].name;
    if (!result.passed) {
      std::string details = Remarks(i);
      for (const Counterexample& finding : result.findings) {
        details += Details(plan_.solvers[i], finding);
      }
      cases.push_back({name, "failure", Verdict(i), details});
      continue;
    }
    cases.push_back({name, "system-out", "", Basis() + Verdict(i) + "\n" + Remarks(i)});
    const std::string not_checked = absl::StrJoin(NotChecked(plan_, report_, i), " ");
    if (!not_checked.empty()) cases.push_back({name + " (unchecked)", "skipped", not_checked, ""});
  }
  return JunitDocument(cases);
}

}  // namespace ninefold::verify
