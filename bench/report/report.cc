#include "bench/report/report.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "bench/report/sections.h"
#include "engine/core/numbers.h"

namespace ninefold::bench {
namespace {

using report::Section;

Section SetUpSection(const Results& results) {
  const Settings& settings = results.settings;
  const Machine& machine = results.machine;
  Section section = {"Set-up"};
  section.table = {{report::Name("corpus"), report::Name("checksum"), {"puzzles"}, {"sampled"}}};
  for (const CorpusResult& corpus : results.corpora) {
    section.table.rows.push_back(
        {corpus.name, corpus.checksum, WithCommas(corpus.puzzles), WithCommas(corpus.sample)});
  }
  section.notes = {
      absl::StrFormat("%s, %d cores, %s; Ninefold itself was built with %s, from its commit %s.",
                      machine.cpu, machine.cores, std::string(IsaName(settings.isa)),
                      machine.compiler, machine.commit),
      absl::StrFormat(
          "Job: %s. %d interleaved repetitions, seed %d. Every timed answer was checked.",
          settings.any ? "find any solution" : "solve and prove uniqueness", results.repetitions,
          settings.seed)};
  if (settings.as_given) {
    section.notes.emplace_back("Puzzles were timed as given, with no transform.");
  }
  if (!settings.label.empty()) section.notes.push_back("Label: " + settings.label);
  for (const SolverResult& solver : results.solvers) {
    if (solver.contender.variant != nullptr) continue;
    section.notes.push_back(
        absl::StrCat(solver.contender.name, " is ", SourceOf(solver.contender)));
    if (!solver.contender.trial_note.empty()) section.notes.push_back(solver.contender.trial_note);
  }
  return section;
}

Section TimeoutSection(const Results& results) {
  Section section = {"Timed out"};
  for (const CorpusResult& corpus : results.corpora) {
    for (std::size_t solver = 0; solver < results.solvers.size(); ++solver) {
      if (results.solvers[solver].failure) continue;
      const std::string& name = results.NameOf(solver);
      for (const auto& [place, what] : corpus.details[solver].timeouts) {
        section.notes.push_back(absl::StrCat(name, ": ", what));
      }
      if (!corpus.details[solver].abandoned) continue;
      section.notes.push_back(absl::StrCat("So ", name, " has no time on ", corpus.name, "."));
    }
  }
  return section;
}

Section FailureSection(const Results& results) {
  Section section = {"Failed, and so not timed"};
  for (const SolverResult& solver : results.solvers) {
    if (!solver.failure) continue;
    section.notes.push_back(absl::StrCat(solver.contender.name, ": ", *solver.failure));
    if (solver.log.empty()) continue;
    absl::StrAppend(&section.listing, section.listing.empty() ? "" : "\n\n", solver.contender.name,
                    " wrote:\n", solver.log);
  }
  return section;
}

}  // namespace

report::Document Report(const Results& results, const std::optional<Comparison>& comparison) {
  report::Document document = {"Ninefold benchmark", {AnswerSection(results)}};
  const auto add = [&](const Section& section, bool if_notes = false) {
    if (if_notes ? !section.notes.empty() : !section.table.rows.empty()) {
      document.sections.push_back(section);
    }
  };
  for (const auto make :
       {RankingSection, SetUpSection, ThroughputSection, RivalSection, SlowestSection,
        ResourceSection, LatencySection, BatchSection, ThreadSection}) {
    add(make(results));
  }
  add(TimeoutSection(results), /*if_notes=*/true);
  add(FailureSection(results), /*if_notes=*/true);
  if (!comparison) return document;
  for (const Section& section : GateSections(*comparison)) document.sections.push_back(section);
  Section& answer = document.sections.front();
  const std::string against =
      comparison->old().empty() ? "Baseline" : "Against " + comparison->old();
  answer.answers.insert(answer.answers.begin(), absl::StrCat(against, ". ", comparison->Verdict()));
  if (comparison->judgement() != Judgement::kPassed) answer.tone = Section::Tone::kBad;
  return document;
}

}  // namespace ninefold::bench
