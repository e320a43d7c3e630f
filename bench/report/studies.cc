// The sections on latency, batch size and threads.
#include <set>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "bench/report/sections.h"
#include "bench/report/units.h"
#include "engine/core/numbers.h"

namespace ninefold::bench {
namespace {

using report::DotPlot;
using report::Section;

// Puzzles a second as `step` of the trial varies: a row for each corpus and solver, a column for
// each step, and a panel for each row.
template <class Step>
Section SweepSection(const Results& results, const std::string& title,
                     std::vector<Trial> TrialPlan::*sweep, Step Trial::*step) {
  std::set<Step> steps;
  for (const CorpusResult& corpus : results.corpora) {
    for (const auto& [solver, plan] : corpus.plans) {
      for (const Trial& trial : plan.*sweep) steps.insert(trial.*step);
    }
  }
  Section section = {title};
  section.table = ByCorpusAndSolver({});
  for (const Step value : steps) section.table.columns.push_back({WithCommas(value)});
  DotPlot plot = {title + ", with 95% intervals", FormatRate};
  for (const CorpusResult& corpus : results.corpora) {
    for (const auto& [solver, plan] : corpus.plans) {
      if ((plan.*sweep).empty()) continue;
      const std::string& name = results.NameOf(solver);
      DotPlot::Panel& panel =
          plot.panels.emplace_back(DotPlot::Panel{absl::StrCat(name, " on ", corpus.name)});
      std::vector<std::string> row = {corpus.name, name};
      for (const Trial& trial : plan.*sweep) {
        const TimingSeries& series = corpus.series.at(trial);
        panel.marks.push_back(RatePoint(WithCommas(trial.*step), series.PuzzlesPerSecond(),
                                        series.Total().gave_up > 0, solver));
        row.push_back(panel.marks.back().figure);
      }
      row.resize(section.table.columns.size(), "-");  // a slow solver stops at an earlier step
      section.table.rows.push_back(row);
    }
  }
  section.figures = {report::Draw(plot)};
  return section;
}

}  // namespace

Section LatencySection(const Results& results) {
  Section section = {"Latency of one puzzle"};
  section.notes = {"A 99th percentile needs 100 timings."};
  bool any_program = false;
  section.table = ByCorpusAndSolver({"median", "99th percentile", "worst", "timings", "gave up"});
  DotPlot plot = {"Median latency, with whiskers from the best to the worst", FormatTime};
  for (const CorpusResult& corpus : results.corpora) {
    DotPlot::Panel& panel = plot.panels.emplace_back(DotPlot::Panel{corpus.name});
    for (const auto& [solver, plan] : corpus.plans) {
      if (!plan.latency) continue;
      const TimingSeries& series = corpus.series.at(*plan.latency);
      const std::vector<double> times = series.Latencies();
      any_program |= results.solvers[solver].contender.IsProgram();
      const std::string& name = results.NameOf(solver);
      const Estimate spread = {Percentile(times, 50), Percentile(times, 0), Percentile(times, 100)};
      panel.marks.push_back(
          {name, spread.value, spread.low, spread.high, FormatTime(spread.value), solver});
      section.table.rows.push_back({corpus.name, name, FormatTime(spread.value),
                                    times.size() < 100 ? "-" : FormatTime(Percentile(times, 99)),
                                    FormatTime(spread.high), WithCommas(times.size()),
                                    FormatGaveUp(series)});
    }
  }
  if (any_program) section.notes[0] += " A program is started for each puzzle.";
  section.figures = {report::Draw(plot)};
  return section;
}

Section BatchSection(const Results& results) {
  return SweepSection(results, "Puzzles a second by batch size", &TrialPlan::batches, &Trial::call);
}

Section ThreadSection(const Results& results) {
  Section section =
      SweepSection(results, "Puzzles a second by threads", &TrialPlan::threads, &Trial::threads);
  section.table.columns.insert(section.table.columns.end(),
                               {{"last over first"}, {"95% interval"}});
  auto row = section.table.rows.begin();
  for (const CorpusResult& corpus : results.corpora) {
    for (const auto& [solver, plan] : corpus.plans) {
      if (plan.threads.empty()) continue;
      const Estimate gain = corpus.Judge({plan.threads.back(), plan.threads.front()}).estimate;
      row->insert(row->end(), {FormatFactor(gain.value), FormatInterval(gain)});
      ++row;
    }
  }
  if (results.load.IsBusy()) {
    section.notes = {"The machine was busy, so the threads did not have the cores to themselves."};
  }
  return section;
}

}  // namespace ninefold::bench
