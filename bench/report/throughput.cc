// The sections that come from whole batches: speed, speed-ups, and what else a batch cost.
#include "absl/strings/str_cat.h"
#include "bench/ranking.h"
#include "bench/report/report.h"
#include "bench/report/sections.h"
#include "bench/report/units.h"
#include "engine/core/numbers.h"

namespace ninefold::bench {
namespace {

report::Figure SpeedUpFigure(const Results& results, std::size_t other) {
  report::DotPlot plot = {
      absl::StrCat("Speed-up over ", results.NameOf(other), ", with 95% intervals"), FormatFactor};
  for (const CorpusResult& corpus : results.corpora) {
    plot.panels.push_back({corpus.name});
    for (const auto& [solver, plan] : corpus.plans) {
      if (solver == other || !corpus.plans.contains(other)) continue;
      const SpeedUp speed_up = SpeedUpOf(corpus, {solver, other});
      const auto [value, low, high] = speed_up.estimate;
      plot.panels.back().marks.push_back(
          {results.NameOf(solver), value, low, high, FormatSpeedUp(speed_up), solver});
    }
  }
  return report::Draw(plot);
}

report::Row ThroughputRow(const Results& results, const CorpusResult& corpus,
                          const TrialPlan& plan) {
  const std::size_t solver = plan.throughput.solver;
  const TimingSeries& series = corpus.Throughput(solver);
  const double rate = RateOf(corpus, solver).value;
  report::Row row = {corpus.name, results.NameOf(solver), FormatRate(rate), FormatTime(1 / rate),
                     results.solvers[solver].counts_guesses
                         ? FormatNumber(results.GuessesPerPuzzle(series))
                         : "-"};
  if (!plan.against_reference) {
    row.insert(row.end(), {"-", ""});
  } else if (solver == 0) {
    row.insert(row.end(), {"1×", ""});
  } else {
    const SpeedUp speed_up = SpeedUpOf(corpus, {solver, 0});
    row.insert(row.end(), {FormatSpeedUp(speed_up), FormatInterval(speed_up.estimate)});
  }
  row.insert(row.end(), {WithCommas(corpus.Coverage(plan.throughput)), FormatGaveUp(series)});
  return row;
}

void ExplainBounds(const Results& results, std::vector<std::string>& notes) {
  std::uint64_t gave_up = 0;
  std::uint64_t timed_out = 0;
  for (const CorpusResult& corpus : results.corpora) {
    for (const auto& [trial, series] : corpus.series) {
      gave_up += series.Total().gave_up;
      timed_out += series.Total().timed_out;
    }
  }
  if (gave_up > timed_out) {
    const std::optional<std::uint64_t> budget = results.settings.budget;
    notes.push_back(absl::StrCat(
        "A variant gives up on a puzzle after ",
        budget ? WithCommas(*budget) + " guesses"
               : absl::StrCat(WithCommas(kGuessBudget),
                              " guesses (reference and bitmask: ", WithCommas(kLessonBudget), ")"),
        ", and the time until then counts."));
  }
  if (timed_out > 0) {
    notes.emplace_back(
        "A puzzle that timed out counts as given up. It is not asked again, and its time is left "
        "out.");
  }
  if (gave_up > 0) {
    notes.emplace_back(
        "A speed-up is marked ≥ if the other solver gave up, ≤ if this one did, and ≈ if both "
        "did.");
  }
}

}  // namespace

report::Table ByCorpusAndSolver(const std::vector<std::string>& figures) {
  report::Table table = {{report::Name("corpus"), report::Name("solver")}};
  for (const std::string& head : figures) table.columns.push_back({head});
  return table;
}

report::DotPlot::Mark RatePoint(const std::string& label, const Estimate& rate, bool gave_up,
                                std::size_t solver) {
  return {label, rate.value, rate.low, rate.high, (gave_up ? "≤ " : "") + FormatRate(rate.value),
          solver};
}

std::string FormatRateOf(const CorpusResult& corpus, std::size_t solver) {
  return RatePoint("", RateOf(corpus, solver), GaveUp(corpus, solver), solver).figure;
}

std::string FormatGaveUp(const TimingSeries& series) {
  const std::uint64_t gave_up = series.Total().gave_up;
  if (gave_up == 0) return "0";
  return absl::StrCat(WithCommas(gave_up), " of ", WithCommas(series.TotalPuzzles()));
}

std::string FormatSpeedUp(const SpeedUp& speed_up) {
  constexpr const char* kBound[2][2] = {{"", "≥ "}, {"≤ ", "≈ "}};
  return kBound[speed_up.own_gave_up][speed_up.other_gave_up] +
         FormatFactor(speed_up.estimate.value);
}

report::Figure ThroughputFigure(const Results& results) {
  report::DotPlot plot = {
      absl::StrCat("Puzzles a second on one core, with 95% intervals; ",
                   std::string(IsaName(results.settings.isa)), ", ", results.machine.cpu),
      FormatRate};
  for (const CorpusResult& corpus : results.corpora) {
    plot.panels.push_back({corpus.name});
    for (const auto& [solver, plan] : corpus.plans) {
      plot.panels.back().marks.push_back(RatePoint(results.NameOf(solver), RateOf(corpus, solver),
                                                   GaveUp(corpus, solver), solver));
    }
  }
  return report::Draw(plot);
}

report::Section ThroughputSection(const Results& results) {
  report::Section section = {"Throughput on one core"};
  section.figures = {ThroughputFigure(results)};
  if (results.settings.reference) section.figures.push_back(SpeedUpFigure(results, 0));
  section.table = ByCorpusAndSolver({"puzzles/s", "time/puzzle", "guesses/puzzle", "speed-up",
                                     "95% interval", "sample", "gave up"});
  for (const CorpusResult& corpus : results.corpora) {
    for (const auto& [solver, plan] : corpus.plans) {
      section.table.rows.push_back(ThroughputRow(results, corpus, plan));
    }
  }
  section.notes = {
      "A slow solver gets a smaller sample of the corpus. Its rate is scaled from a comparison on "
      "those same puzzles, so that all the rows can be compared."};
  ExplainBounds(results, section.notes);
  for (const SolverResult& solver : results.solvers) {
    if (!solver.start_up || solver.failure) continue;
    section.notes.push_back(absl::StrCat(solver.contender.name, " has a start-up cost of ",
                                         FormatTime(results.load.SecondsOf(*solver.start_up)),
                                         ", which its throughput leaves out."));
  }
  return section;
}

report::Section RivalSection(const Results& results) {
  const std::optional<std::size_t> rival = results.settings.rival;
  if (!rival) return {};
  report::Section section = {"Against " + results.NameOf(*rival)};
  section.figures = {SpeedUpFigure(results, *rival)};
  section.table = ByCorpusAndSolver({"speed-up", "95% interval", "verdict"});
  for (const CorpusResult& corpus : results.corpora) {
    for (const auto& [solver, plan] : corpus.plans) {
      if (!plan.against_anchor || (solver == 0 && results.settings.reference)) continue;
      const SpeedUp speed_up = SpeedUpOf(corpus, {solver, *rival});
      section.table.rows.push_back({corpus.name, results.NameOf(solver), FormatSpeedUp(speed_up),
                                    FormatInterval(speed_up.estimate),
                                    speed_up.IsClearlyFaster() ? "faster"
                                    : speed_up.Reversed().IsClearlyFaster()
                                        ? "slower"
                                        : "no clear difference"});
    }
  }
  return section;
}

report::Section ResourceSection(const Results& results) {
  report::Section section = {"Resources for a puzzle"};
  section.table = ByCorpusAndSolver({"CPU time", "instructions", "branch misses", "peak memory"});
  bool has_counters = false;
  for (const CorpusResult& corpus : results.corpora) {
    for (const auto& [solver, plan] : corpus.plans) {
      const TimingSeries& series = corpus.Throughput(solver);
      Usage usage;
      usage.Add(series.Total().usage, 1.0 / series.TotalPuzzles());
      const Details& details = corpus.details[solver];
      has_counters |= usage.instructions > 0;
      if (details.instructions) usage.instructions = details.instructions->per_puzzle;
      if (!details.why_not_counted.empty()) {
        section.notes.push_back(absl::StrCat("The instructions of ", results.NameOf(solver), " on ",
                                             corpus.name, " were not counted, because ",
                                             details.why_not_counted, "."));
      }
      if (usage.instructions == 0 && !results.IsOutside(solver)) continue;
      const std::size_t peak = details.peak_bytes;
      section.table.rows.push_back(
          {corpus.name, results.NameOf(solver), FormatTime(usage.cpu_seconds),
           usage.instructions > 0 ? FormatNumber(usage.instructions) : "-",
           usage.branch_misses > 0 ? FormatNumber(usage.branch_misses) : "-",
           peak > 0 ? FormatBytes(peak) : "-"});
    }
  }
  section.notes.emplace_back(
      "Peak memory is for a whole batch. It is that of a program's largest process, or what a "
      "plugin adds to ours.");
  if (!has_counters) {
    section.notes.emplace_back(
        "The CPU's counters cannot be read here, so only Valgrind can count instructions.");
  }
  return section;
}

}  // namespace ninefold::bench
