#include "bench/report/history.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "bench/baseline.h"
#include "bench/report/sections.h"
#include "bench/report/units.h"
#include "engine/report/plots.h"

namespace ninefold::bench {
namespace {

std::string JobOf(const Settings& settings) {
  return absl::StrCat(settings.any ? "any solution" : "uniqueness",
                      settings.as_given ? ", as given" : "",
                      settings.budget ? absl::StrCat(", budget ", *settings.budget) : "");
}

bool IsVariant(const SavedRun::Entry& entry) { return FindVariant(entry.solver).ok(); }

}  // namespace

History::History(const std::vector<SavedRun>& runs) {
  std::multimap<std::string, SavedRun> by_date;  // equal dates keep their order
  for (const SavedRun& run : runs) by_date.emplace(run.date, run);
  for (auto& [date, run] : by_date) runs_.push_back(std::move(run));

  std::map<std::tuple<std::string, std::string, std::string>, std::size_t> places;
  for (std::size_t run = 0; run < runs_.size(); ++run) {
    for (const SavedRun::Entry& entry : runs_[run].entries) {
      const auto [place, is_new] = places.try_emplace(
          {entry.checksum, entry.solver, JobOf(runs_[run].settings)}, lines_.size());
      if (is_new) lines_.emplace_back();
      lines_[place->second].push_back({run, &entry});
    }
  }
  std::stable_partition(lines_.begin(), lines_.end(),
                        [](const Line& line) { return !IsVariant(*line[0].entry); });
}

// An interval covers the noise within a run. Between two runs, the machine's speed moves too, and
// not equally for all code. `reference` shows how far it moved; without it, that is unknown.
History::Growth History::GrowthOf(const Point& then, const Point& now) const {
  constexpr double kLeastDrift = 1.05;
  constexpr double kUnknownDrift = 1.3;
  const auto time_ratio = [](const SavedRun::Entry& before, const SavedRun::Entry& after) {
    return Product(before.puzzles_per_second, after.puzzles_per_second.Inverse());
  };
  if (then.run == now.run) return {{1, 1, 1}, false};
  Estimate growth = time_ratio(*then.entry, *now.entry);
  double drift = kUnknownDrift;
  const SavedRun::Entry* reference_then = runs_[then.run].Find(now.entry->checksum, "reference");
  const SavedRun::Entry* reference_now = runs_[now.run].Find(now.entry->checksum, "reference");
  const std::size_t pairs = std::min(then.entry->speed_ups.size(), now.entry->speed_ups.size());
  if (reference_then != nullptr && reference_now != nullptr && reference_now != now.entry &&
      pairs >= kFewestRankedPairs) {
    growth = TimeGrowth(then.entry->speed_ups, now.entry->speed_ups);
    const double machine = time_ratio(*reference_then, *reference_now).value;
    drift = std::min(kLeastDrift * std::sqrt(std::max(machine, 1 / machine)), kUnknownDrift);
  }
  return {growth, growth.low > drift || growth.high < 1 / drift};
}

std::string History::Title(const Line& line) {
  return absl::StrCat(line.back().entry->solver, " on ", line.back().entry->corpus);
}

report::Section History::RunsSection() const {
  using report::Name;
  report::Section section = {"Runs"};
  section.table = {{{"#"},
                    Name("run"),
                    Name("date"),
                    Name("job"),
                    Name("CPU"),
                    {"outside solvers", report::Column::Kind::kProse}}};
  for (const SavedRun& run : runs_) {
    section.table.rows.push_back({absl::StrCat(section.table.rows.size() + 1), run.settings.label,
                                  run.date, JobOf(run.settings) + (run.stopped ? ", stopped" : ""),
                                  absl::StrCat(run.cpu, ", ", run.isa),
                                  absl::StrJoin(run.sources, "; ")});
  }
  return section;
}

// Only a rise beyond the noise is put down to a run.
std::string History::Sentence(const Line& line) const {
  std::string rise;
  double largest = 1;
  for (std::size_t i = 1; i < line.size() && line.size() > 2; ++i) {
    const auto [step, beyond_noise] = GrowthOf(line[i - 1], line[i]);
    if (!beyond_noise || step.value <= largest) continue;
    largest = step.value;
    rise = absl::StrCat(" The largest rise, ", FormatChange(largest), ", came with ",
                        LabelOf(line[i]), ".");
  }
  const auto [growth, beyond_noise] = GrowthOf(line.front(), line.back());
  return absl::StrCat(Title(line), ": the time changed by ", FormatChange(growth.value), " from ",
                      LabelOf(line.front()), " to ", LabelOf(line.back()),
                      beyond_noise ? "." : ", which noise could explain.", rise);
}

// Our variants are only a backdrop to the user's own solver, if there is one.
report::Section History::AnswerSection() const {
  report::Section section = {"Answer"};
  for (const SavedRun& run : runs_) {
    for (const auto& [solver, what] : run.failures) {
      section.answers.push_back(
          absl::StrCat(solver, " failed in the run ", run.settings.label, ": ", what));
      section.tone = report::Section::Tone::kBad;
    }
  }
  const std::size_t failures = section.answers.size();
  for (const Line& line : lines_) {
    const bool backdrop = line[0].entry->solver == "reference" ||
                          (IsVariant(*line[0].entry) && !IsVariant(*lines_[0][0].entry));
    if (line.size() > 1 && !backdrop) section.answers.push_back(Sentence(line));
  }
  if (section.answers.size() == failures) {
    section.answers.emplace_back(
        "No two runs timed a solver of the same name on the same puzzles.");
  }
  return section;
}

report::Section History::TrendSection() const {
  report::Section section = {
      .title = "Trend",
      .figures = {Plot()},
      .table = ByCorpusAndSolver({"run", "puzzles/s", "guesses/puzzle", "time since the first",
                                  "since the run before", "95% interval", "beyond the noise"}),
      .notes = {"Where both runs had reference, a change in time is corrected for the machine's "
                "speed, which puzzles/s is not. A corpus or a job that changed starts anew."}};
  section.table.columns[2] = report::Name("run");
  for (const Line& line : lines_) {
    for (std::size_t i = 0; i < line.size(); ++i) {
      const SavedRun::Entry& now = *line[i].entry;
      report::Row row = {now.corpus, now.solver, LabelOf(line[i]),
                         RatePoint("", now.puzzles_per_second, now.share_given_up > 0, 0).figure,
                         now.guesses_per_puzzle ? FormatNumber(*now.guesses_per_puzzle) : "-"};
      if (i > 0) {
        const auto [step, beyond_noise] = GrowthOf(line[i - 1], line[i]);
        row.insert(row.end(), {FormatChange(GrowthOf(line[0], line[i]).estimate.value),
                               FormatChange(step.value), FormatChangeInterval(step),
                               beyond_noise ? "yes" : "no"});
      }
      row.resize(section.table.columns.size());
      section.table.rows.push_back(std::move(row));
    }
  }
  return section;
}

report::Document History::Report() const {
  return {"Ninefold benchmark history", {AnswerSection(), TrendSection(), RunsSection()}};
}

report::Figure History::Plot() const {
  report::Chart chart = {
      "Time over that of the first run, with 95% intervals", "run",
      [this](double x) { return runs_[static_cast<std::size_t>(x) - 1].settings.label; },
      FormatFactor};
  std::map<std::string, std::size_t> colours;
  for (const Line& line : lines_) {
    const std::size_t colour =
        colours.try_emplace(line[0].entry->solver, colours.size()).first->second;
    chart.panels.push_back({Title(line)});
    for (const Point& point : line) {
      const auto [value, low, high] = GrowthOf(line[0], point).estimate;
      chart.panels.back().points.push_back({point.run + 1.0, value, low, high, colour});
    }
  }
  return DrawTrend(chart);
}

std::string History::Csv() const {
  using report::Name;
  report::Table table = {{Name("corpus"),
                          Name("checksum"),
                          Name("solver"),
                          Name("run"),
                          Name("date"),
                          Name("job"),
                          {"puzzles_per_second"},
                          {"low"},
                          {"high"},
                          {"guesses_per_puzzle"},
                          {"time_over_first"}}};
  for (const Line& line : lines_) {
    for (const auto& [run, entry] : line) {
      const auto [value, low, high] = entry->puzzles_per_second;
      table.rows.push_back(
          {entry->corpus, entry->checksum, entry->solver, runs_[run].settings.label,
           runs_[run].date, JobOf(runs_[run].settings), absl::StrCat(value), absl::StrCat(low),
           absl::StrCat(high),
           entry->guesses_per_puzzle ? absl::StrCat(*entry->guesses_per_puzzle) : "",
           absl::StrCat(GrowthOf(line[0], {run, entry}).estimate.value)});
    }
  }
  return ToCsv(table);
}

}  // namespace ninefold::bench
