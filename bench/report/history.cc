#include "bench/report/history.h"

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "bench/gate.h"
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

double TimeRatio(const SavedRun::Entry& then, const SavedRun::Entry& now) {
  return then.puzzles_per_second.value / now.puzzles_per_second.value;
}

// As a share of `reference`'s time, if both runs had that.
std::optional<Estimate> PairedGrowth(const SavedRun::Entry& then, const SavedRun::Entry& now) {
  if (now.solver == "reference" ||
      std::min(then.speed_ups.size(), now.speed_ups.size()) < kFewestRankedPairs)
    return std::nullopt;
  return TimeGrowth(then.speed_ups, now.speed_ups);
}

bool IsClearlySlower(const SavedRun::Entry& then, const SavedRun::Entry& now) {
  const std::optional<Estimate> growth = PairedGrowth(then, now);
  return growth ? growth->low > 1 && TimeRatio(then, now) > 1
                : now.puzzles_per_second.high < then.puzzles_per_second.low;
}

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
}

std::string History::Title(const Line& line) {
  return absl::StrCat(line.back().entry->solver, " on ", line.back().entry->corpus);
}

report::Section History::RunsSection() const {
  using report::Name;
  report::Section section = {"Runs"};
  section.table = {{Name("run"),
                    Name("date"),
                    Name("job"),
                    Name("CPU"),
                    {"outside solvers", report::Column::Kind::kProse}}};
  for (const SavedRun& run : runs_) {
    section.table.rows.push_back(
        {run.settings.label, run.date, JobOf(run.settings) + (run.stopped ? ", stopped" : ""),
         absl::StrCat(run.cpu, ", ", run.isa), absl::StrJoin(run.sources, "; ")});
  }
  return section;
}

report::Row History::TrendRow(const Point& point, const Point* before) const {
  const SavedRun::Entry& now = *point.entry;
  report::Row row = {
      now.corpus, now.solver, runs_[point.run].settings.label,
      (now.share_given_up > 0 ? "≤ " : "") + FormatRate(now.puzzles_per_second.value),
      now.guesses_per_puzzle ? FormatNumber(*now.guesses_per_puzzle) : "-"};
  if (before != nullptr) {
    const SavedRun::Entry& then = *before->entry;
    row.push_back(FormatChange(TimeRatio(then, now)));
    if (const std::optional<Estimate> growth = PairedGrowth(then, now)) {
      row.insert(row.end(), {FormatChange(growth->value), FormatChangeInterval(*growth)});
    }
  }
  return row;
}

// Only a rise beyond the noise is put down to a run.
std::string History::Sentence(const Line& line) const {
  const auto label = [&](const Point& point) { return runs_[point.run].settings.label; };
  const SavedRun::Entry& first = *line.front().entry;
  const SavedRun::Entry& last = *line.back().entry;
  const bool clear = IsClearlySlower(first, last) || IsClearlySlower(last, first);
  std::string rise;
  double largest = 1;
  for (std::size_t i = 1; i < line.size() && line.size() > 2; ++i) {
    const double step = TimeRatio(*line[i - 1].entry, *line[i].entry);
    if (step <= largest || !IsClearlySlower(*line[i - 1].entry, *line[i].entry)) continue;
    largest = step;
    rise = absl::StrCat("; the largest rise, ", FormatChange(step), ", came with ", label(line[i]));
  }
  return absl::StrCat(Title(line), ": time ", FormatChange(TimeRatio(first, last)), " from ",
                      label(line.front()), " to ", label(line.back()),
                      clear ? "" : ", which noise or the machine's speed could explain", rise, ".");
}

report::Document History::Report() const {
  report::Section answer = {"Answer"};
  report::Section trend = {.title = "Trend",
                           .figures = {Plot()},
                           .table = ByCorpusAndSolver({"run", "puzzles/s", "guesses/puzzle", "time",
                                                       "time over reference's", "95% interval"})};
  trend.table.columns[2] = report::Name("run");
  for (const Line& line : lines_) {
    for (std::size_t i = 0; i < line.size(); ++i) {
      trend.table.rows.push_back(TrendRow(line[i], i > 0 ? &line[i - 1] : nullptr));
      trend.table.rows.back().resize(trend.table.columns.size());
    }
    if (line.size() > 1 && line[0].entry->solver != "reference")
      answer.answers.push_back(Sentence(line));
  }
  if (answer.answers.empty()) {
    answer.answers = {"No two runs timed a solver of the same name on the same puzzles."};
  }
  trend.notes = {
      "Each change is from the row above. A corpus or a job that changed starts anew. Time over "
      "reference's is steadier than time alone where the machine's speed varies."};
  return {"Ninefold benchmark history", {answer, trend, RunsSection()}};
}

report::Figure History::Plot() const {
  report::Chart chart = {
      "Puzzles a second, with 95% intervals", "run",
      [this](double x) { return runs_[static_cast<std::size_t>(x) - 1].settings.label; },
      FormatRate};
  std::map<std::string, std::size_t> colours;
  for (const Line& line : lines_) {
    const std::size_t colour =
        colours.try_emplace(line[0].entry->solver, colours.size()).first->second;
    chart.panels.push_back({Title(line)});
    for (const auto& [run, entry] : line) {
      const auto [value, low, high] = entry->puzzles_per_second;
      chart.panels.back().points.push_back({run + 1.0, value, low, high, colour});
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
                          {"guesses_per_puzzle"}}};
  for (const Line& line : lines_) {
    for (const auto& [run, entry] : line) {
      const auto [value, low, high] = entry->puzzles_per_second;
      table.rows.push_back(
          {entry->corpus, entry->checksum, entry->solver, runs_[run].settings.label,
           runs_[run].date, JobOf(runs_[run].settings), absl::StrCat(value), absl::StrCat(low),
           absl::StrCat(high),
           entry->guesses_per_puzzle ? absl::StrCat(*entry->guesses_per_puzzle) : ""});
    }
  }
  return ToCsv(table);
}

}  // namespace ninefold::bench
