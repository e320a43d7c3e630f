// Each puzzle's cost: the slowest by name, all of them as a plot and a table, and a corpus.
#include <algorithm>
#include <set>

#include "absl/strings/str_cat.h"
#include "bench/costs.h"
#include "bench/report/report.h"
#include "bench/report/sections.h"
#include "bench/report/units.h"
#include "engine/core/numbers.h"
#include "engine/report/escape.h"

namespace ninefold::bench {
namespace {

// Calls `visit(corpus, solver, costs)` for each solver that has any on a corpus.
template <class Visit>
void ForEachCosts(const Results& results, Visit visit) {
  for (const CorpusResult& corpus : results.corpora) {
    for (std::size_t i = 0; i < results.solvers.size(); ++i) {
      const absl::Span<const PuzzleCost> costs = corpus.details[i].costs;
      if (!costs.empty() && !results.solvers[i].failure) visit(corpus, results.solvers[i], costs);
    }
  }
}

// Only a puzzle with one solution has a tier and a score.
const Rating* RatingIfAny(const PuzzleCost& cost) {
  return cost.rating && cost.rating->status == Status::kUnique ? &*cost.rating : nullptr;
}

std::string TierOrNothing(const PuzzleCost& cost) {
  const Rating* rating = RatingIfAny(cost);
  return rating != nullptr ? std::string(TierName(rating->tier)) : "";
}

std::string FormatLoneTime(const LoneTiming& timing) {
  return (timing.end == LoneTiming::End::kAnswered ? "" : "≥ ") + FormatTime(timing.seconds);
}

// All of the slowest, and an even share of the rest.
report::Chart::Panel CostPanel(const std::string& title, absl::Span<const PuzzleCost> costs) {
  constexpr std::size_t kAllShown = 100;
  constexpr std::size_t kOthersShown = 600;
  report::Chart::Panel panel = {title};
  for (std::size_t i = 0; i < costs.size();
       i += i < kAllShown ? 1 : costs.size() / kOthersShown + 1) {
    const Rating* rating = RatingIfAny(costs[i]);
    if (rating == nullptr) continue;
    panel.points.push_back({.x = std::max<double>(rating->score, 1),
                            .y = costs[i].timing.seconds,
                            .colour = static_cast<std::size_t>(rating->tier) + 1});
  }
  return panel;
}

}  // namespace

report::Section SlowestSection(const Results& results) {
  report::Section section = {"Slowest puzzles"};
  section.table =
      ByCorpusAndSolver({"time", "over the median", "puzzles timed", "guesses", "clues"});
  section.table.columns.insert(section.table.columns.end(),
                               {report::Name("tier"),
                                {"where", report::Column::Kind::kProse},
                                {"as timed", report::Column::Kind::kGrid}});
  section.notes = {"Each puzzle is timed alone, and the least of three times is kept."};
  report::Chart chart = {"Time against difficulty",
                         "score, as from `ninefold rate`",
                         FormatNumber,
                         FormatTime,
                         {kTierNames.begin(), kTierNames.end()}};
  bool any_program = false;
  ForEachCosts(results, [&](const CorpusResult& corpus, const SolverResult& solver,
                            absl::Span<const PuzzleCost> costs) {
    const double median = costs[costs.size() / 2].timing.seconds;
    for (const PuzzleCost& cost : costs.subspan(0, kSlowestNamed)) {
      section.table.rows.push_back({corpus.name, solver.contender.name, FormatLoneTime(cost.timing),
                                    FormatFactor(cost.timing.seconds / median),
                                    WithCommas(costs.size()),
                                    solver.counts_guesses ? WithCommas(cost.timing.guesses) : "-",
                                    absl::StrCat(CountClues(cost.given)), TierOrNothing(cost),
                                    cost.origin, ToString(cost.timed)});
    }
    chart.panels.push_back(
        CostPanel(absl::StrCat(solver.contender.name, " on ", corpus.name), costs));
    any_program |= solver.contender.IsProgram();
  });
  if (any_program) {
    section.notes[0] +=
        " A program gets each puzzle many times in one run, and its start-up is left out.";
  }
  section.figures = {DrawScatter(chart)};
  return section;
}

std::string CostsCsv(const Results& results) {
  constexpr const char* kEnds[] = {"answered", "gave-up", "timed-out"};
  using report::Name;
  report::Table table = {{Name("corpus"),
                          Name("solver"),
                          Name("where"),
                          {"puzzle"},
                          {"timed_as"},
                          {"seconds"},
                          {"guesses"},
                          {"clues"},
                          {"tier"},
                          {"score"},
                          {"outcome"}}};
  ForEachCosts(results, [&](const CorpusResult& corpus, const SolverResult& solver,
                            absl::Span<const PuzzleCost> costs) {
    for (const PuzzleCost& cost : costs) {
      const Rating* rating = RatingIfAny(cost);
      const bool counted = solver.counts_guesses && cost.timing.end != LoneTiming::End::kTimedOut;
      table.rows.push_back({corpus.name, solver.contender.name, cost.origin, ToString(cost.given),
                            ToString(cost.timed), absl::StrCat(cost.timing.seconds),
                            counted ? absl::StrCat(cost.timing.guesses) : "",
                            absl::StrCat(CountClues(cost.given)), TierOrNothing(cost),
                            rating != nullptr ? absl::StrCat(rating->score) : "",
                            kEnds[static_cast<int>(cost.timing.end)]});
    }
  });
  return ToCsv(table);
}

std::string SlowestPuzzles(const Results& results, std::size_t most) {
  std::string text;
  std::set<std::string> written;
  ForEachCosts(results, [&](const CorpusResult& corpus, const SolverResult& solver,
                            absl::Span<const PuzzleCost> costs) {
    absl::StrAppend(&text, "# The slowest for ",
                    report::OneLine(solver.contender.name + " on " + corpus.name), "\n");
    for (const PuzzleCost& cost : costs.subspan(0, most)) {
      if (written.insert(ToString(cost.timed)).second) {
        absl::StrAppend(&text, ToString(cost.timed), "\n");
      }
    }
  });
  return text;
}

}  // namespace ninefold::bench
