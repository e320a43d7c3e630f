#include "bench/report_studies.h"

#include <set>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "bench/units.h"
#include "engine/core/numbers.h"

namespace ninefold::bench {
namespace {

// Puzzles a second as `step` of the trial varies: a row for each corpus and solver, a column for
// each step, and a panel for each row.
template <class Step>
Section SweepSection(const Results& results, const std::string& title,
                     std::vector<Trial> Plan::*sweep, Step Trial::*step) {
  std::set<Step> steps;
  for (const CorpusResult& corpus : results.corpora) {
    for (const auto& [solver, plan] : corpus.plans) {
      for (const Trial& trial : plan.*sweep) steps.insert(trial.*step);
    }
  }
  Section section = {title};
  section.table = {{"corpus", "solver"}, 2};
  for (const Step value : steps) section.table.header.push_back(WithCommas(value));
  Plot& plot = section.plots.emplace_back(Plot{title + ", with 95% intervals", FormatRate});
  for (const CorpusResult& corpus : results.corpora) {
    for (const auto& [solver, plan] : corpus.plans) {
      if ((plan.*sweep).empty()) continue;
      const std::string& name = results.solvers[solver].name;
      Panel& panel = plot.panels.emplace_back(Panel{absl::StrCat(name, " on ", corpus.name)});
      std::vector<std::string> row = {corpus.name, name};
      for (const Trial& trial : plan.*sweep) {
        panel.marks.push_back(RateMark(WithCommas(trial.*step), corpus.series.at(trial), solver));
        row.push_back(panel.marks.back().figure);
      }
      row.resize(section.table.header.size(), "-");  // a slow solver stops at an earlier step
      section.table.rows.push_back(row);
    }
  }
  return section;
}

}  // namespace

Mark RateMark(const std::string& row, const Series& series, std::size_t solver) {
  const Estimate rate = series.PuzzlesPerSecond();
  return {row, rate, (series.gave_up > 0 ? "≤ " : "") + FormatRate(rate.value), solver};
}

std::string FormatGaveUp(const Series& series) {
  if (series.gave_up == 0) return "0";
  return absl::StrCat(WithCommas(series.gave_up), " of ", WithCommas(series.TotalPuzzles()));
}

Section LatencySection(const Results& results) {
  Section section = {"Latency of one puzzle"};
  section.notes = {"A 99th percentile needs 100 timings. A program is started for each puzzle."};
  section.table = {{"corpus", "solver", "median", "99th percentile", "worst", "timings", "gave up"},
                   2};
  Plot& plot = section.plots.emplace_back(
      Plot{"Median latency, with whiskers from the best to the worst", FormatTime});
  for (const CorpusResult& corpus : results.corpora) {
    Panel& panel = plot.panels.emplace_back(Panel{corpus.name});
    for (const auto& [solver, plan] : corpus.plans) {
      if (!plan.latency) continue;
      const Series& series = corpus.series.at(*plan.latency);
      const std::vector<double>& times = series.latencies;
      const std::string& name = results.solvers[solver].name;
      const Estimate spread = {Percentile(times, 50), Percentile(times, 0), Percentile(times, 100)};
      panel.marks.push_back({name, spread, FormatTime(spread.value), solver});
      section.table.rows.push_back({corpus.name, name, FormatTime(spread.value),
                                    times.size() < 100 ? "-" : FormatTime(Percentile(times, 99)),
                                    FormatTime(spread.high), WithCommas(times.size()),
                                    FormatGaveUp(series)});
    }
  }
  return section;
}

Section BatchSection(const Results& results) {
  return SweepSection(results, "Puzzles a second by batch size", &Plan::batches, &Trial::call);
}

Section ThreadSection(const Results& results) {
  Section section =
      SweepSection(results, "Puzzles a second by threads", &Plan::threads, &Trial::threads);
  section.table.header.insert(section.table.header.end(), {"last over first", "95% interval"});
  auto row = section.table.rows.begin();
  for (const CorpusResult& corpus : results.corpora) {
    for (const auto& [solver, plan] : corpus.plans) {
      if (plan.threads.empty()) continue;
      const Estimate gain = corpus.Judge({plan.threads.back(), plan.threads.front()}).estimate;
      row->insert(row->end(), {FormatFactor(gain.value), FormatInterval(gain)});
      ++row;
    }
  }
  return section;
}

}  // namespace ninefold::bench
