#include "bench/report.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "bench/report_studies.h"
#include "bench/units.h"
#include "engine/core/numbers.h"

namespace ninefold::bench {
namespace {

std::string FormatSpeedUp(const SpeedUp& speed_up) {
  constexpr const char* kBound[2][2] = {{"", "≥ "}, {"≤ ", "≈ "}};
  return kBound[speed_up.own_gave_up][speed_up.other_gave_up] +
         FormatFactor(speed_up.estimate.value);
}

Section SetUpSection(const Results& results) {
  const Settings& settings = results.settings;
  const Machine& machine = results.machine;
  Section section = {"Set-up"};
  section.notes = {
      absl::StrFormat("%s, %d cores, %s; %s; commit %s.", machine.cpu, machine.cores,
                      std::string(IsaName(settings.isa)), machine.compiler, machine.commit),
      absl::StrFormat(
          "Job: %s. %d interleaved repetitions, seed %d. Every timed answer was checked.",
          settings.any ? "find any solution" : "solve and prove uniqueness", settings.repetitions,
          settings.seed)};
  if (results.Interruption() > 0.05) {
    section.notes.push_back(absl::StrFormat(
        "The machine was busy: other work took %.0f%% of the time, so the times are too long.",
        100 * results.Interruption()));
  }
  section.table = {{"corpus", "checksum", "puzzles", "sampled"}, 2};
  for (const CorpusResult& corpus : results.corpora) {
    section.table.rows.push_back(
        {corpus.name, corpus.checksum, WithCommas(corpus.puzzles), WithCommas(corpus.sample)});
  }
  return section;
}

Section FailureSection(const Results& results) {
  Section section = {"Failed, and so not timed"};
  for (const SolverResult& solver : results.solvers) {
    if (solver.failure) section.notes.push_back(absl::StrCat(solver.name, ": ", *solver.failure));
  }
  return section;
}

Plot SpeedUpPlot(const Results& results, bool over_rival) {
  const std::string& other = results.solvers[over_rival ? *results.settings.rival : 0].name;
  Plot plot = {absl::StrCat("Speed-up over ", other, " on the same puzzles, with 95% intervals"),
               FormatFactor};
  for (const CorpusResult& corpus : results.corpora) {
    Panel& panel = plot.panels.emplace_back(Panel{corpus.name});
    for (const auto& [solver, plan] : corpus.plans) {
      const std::optional<Duel> duel = over_rival ? plan.against_rival : plan.against_reference;
      if (!duel || (!over_rival && solver == 0)) continue;
      const SpeedUp speed_up = corpus.Judge(*duel);
      panel.marks.push_back(
          {results.solvers[solver].name, speed_up.estimate, FormatSpeedUp(speed_up), solver});
    }
  }
  return plot;
}

std::vector<std::string> ThroughputRow(const CorpusResult& corpus, const SolverResult& solver,
                                       const Plan& plan) {
  const Series& series = corpus.series.at(plan.throughput);
  const double rate = series.PuzzlesPerSecond().value;
  const SpeedUp speed_up = corpus.Judge(plan.against_reference);
  const bool is_reference = plan.throughput.solver == 0;
  return {corpus.name,
          solver.name,
          FormatRate(rate),
          FormatTime(1 / rate),
          solver.counts_guesses ? FormatNumber(series.GuessesPerPuzzle()) : "-",
          is_reference ? "1×" : FormatSpeedUp(speed_up),
          is_reference ? "" : FormatInterval(speed_up.estimate),
          WithCommas(corpus.Coverage(plan.throughput)),
          FormatGaveUp(series)};
}

Section ThroughputSection(const Results& results) {
  Section section = {"Throughput on one core"};
  section.plots = {ThroughputPlot(results), SpeedUpPlot(results, false)};
  section.table = {{"corpus", "solver", "puzzles/s", "time/puzzle", "guesses/puzzle", "speed-up",
                    "95% interval", "sample", "gave up"},
                   2};
  bool gave_up = false;
  for (const CorpusResult& corpus : results.corpora) {
    for (const auto& [solver, plan] : corpus.plans) {
      section.table.rows.push_back(ThroughputRow(corpus, results.solvers[solver], plan));
    }
    for (const auto& [trial, series] : corpus.series) gave_up |= series.gave_up > 0;
  }
  section.notes = {
      "Each solver runs the random sample of the corpus that its speed allows. Its speed-up over "
      "reference is timed separately, on the smaller of their two samples."};
  if (gave_up) {
    const std::optional<std::uint64_t> budget = results.settings.budget;
    section.notes.push_back(absl::StrCat(
        "A variant gives up on a puzzle after ",
        budget ? WithCommas(*budget) + " guesses"
               : absl::StrCat(WithCommas(kGuessBudget),
                              " guesses (reference and bitmask: ", WithCommas(kLessonBudget), ")"),
        ", and the time until then counts. A speed-up is marked ≥ if the other solver gave up, ≤ "
        "if this one did, and ≈ if both did."));
  }
  for (const SolverResult& solver : results.solvers) {
    if (!solver.start_up || solver.failure) continue;
    section.notes.push_back(absl::StrCat(solver.name, " has a start-up cost of ",
                                         FormatTime(*solver.start_up),
                                         ", which its throughput leaves out."));
  }
  return section;
}

Section RivalSection(const Results& results) {
  if (!results.settings.rival) return {};
  Section section = {"Against " + results.solvers[*results.settings.rival].name};
  section.plots = {SpeedUpPlot(results, true)};
  section.table = {{"corpus", "solver", "speed-up", "95% interval", "verdict"}, 2};
  for (const CorpusResult& corpus : results.corpora) {
    for (const auto& [solver, plan] : corpus.plans) {
      if (!plan.against_rival) continue;
      const SpeedUp speed_up = corpus.Judge(*plan.against_rival);
      const bool faster = speed_up.estimate.low > 1 && !speed_up.own_gave_up;
      const bool slower = speed_up.estimate.high < 1 && !speed_up.other_gave_up;
      section.table.rows.push_back({corpus.name, results.solvers[solver].name,
                                    FormatSpeedUp(speed_up), FormatInterval(speed_up.estimate),
                                    faster   ? "faster"
                                    : slower ? "slower"
                                             : "no clear difference"});
    }
  }
  return section;
}

}  // namespace

Plot ThroughputPlot(const Results& results) {
  Plot plot = {
      absl::StrCat("Puzzles a second on one core, with 95% intervals (", results.machine.cpu, ", ",
                   std::string(IsaName(results.settings.isa)), ")"),
      FormatRate};
  for (const CorpusResult& corpus : results.corpora) {
    Panel& panel = plot.panels.emplace_back(Panel{corpus.name});
    for (const auto& [solver, plan] : corpus.plans) {
      panel.marks.push_back(
          RateMark(results.solvers[solver].name, corpus.series.at(plan.throughput), solver));
    }
  }
  return plot;
}

Document Report(const Results& results) {
  Document document = {SetUpSection(results), ThroughputSection(results)};
  for (const Section& study : {RivalSection(results), LatencySection(results),
                               BatchSection(results), ThreadSection(results)}) {
    if (!study.table.rows.empty()) document.push_back(study);
  }
  if (results.AnySolverFailed()) document.push_back(FailureSection(results));
  return document;
}

Section Report(const Comparison& comparison) {
  const auto percent = [](double ratio) { return absl::StrFormat("%+.1f%%", 100 * (ratio - 1)); };
  Section section = {"Against the baseline", comparison.notes};
  section.table = {{"corpus", "solver", "time over reference's", "95% interval", "verdict"}, 2};
  for (const Change& change : comparison.changes) {
    section.table.rows.push_back(
        {change.corpus, change.solver, percent(change.time.value),
         absl::StrCat(percent(change.time.low), " to ", percent(change.time.high)),
         change.regressed ? "SLOWER" : "ok"});
  }
  return section;
}

}  // namespace ninefold::bench
