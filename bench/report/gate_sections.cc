// What the gate judged, and its verdict.
#include "absl/strings/str_cat.h"
#include "bench/report/sections.h"
#include "bench/report/units.h"

namespace ninefold::bench {
namespace {

report::Section MetricSection(const Comparison& comparison, Metric metric) {
  constexpr const char* kTitles[] = {"Time", "Guesses", "Instructions"};
  const bool is_time = metric == Metric::kTime;
  const bool baseline = comparison.old().empty();
  report::Section section = {absl::StrCat(kTitles[static_cast<int>(metric)], " against ",
                                          baseline ? "the baseline" : comparison.old())};
  std::vector<std::string> heads = {kMetricNames[static_cast<int>(metric)], "verdict"};
  if (is_time) heads.insert(heads.begin() + 1, "95% interval");
  if (is_time && baseline) {
    section.title = "Against the baseline";
    heads[0] = "time over reference's";
  }
  section.table = ByCorpusAndSolver(heads);
  const char* verdicts[] = {"ok", "inconclusive", is_time ? "SLOWER" : "MORE"};
  for (const Change& change : comparison.changes()) {
    if (change.metric != metric) continue;
    report::Row row = {change.corpus, change.solver, FormatChange(change.growth.value)};
    if (is_time) row.push_back(FormatChangeInterval(change.growth));
    row.emplace_back(verdicts[static_cast<int>(change.judgement)]);
    section.table.rows.push_back(std::move(row));
  }
  return section;
}

}  // namespace

std::vector<report::Section> GateSections(const Comparison& comparison) {
  std::vector<report::Section> sections;
  for (const Metric metric : {Metric::kGuesses, Metric::kInstructions, Metric::kTime}) {
    report::Section section = MetricSection(comparison, metric);
    if (!section.table.rows.empty()) sections.push_back(std::move(section));
  }
  if (sections.empty()) sections.push_back({"Gate"});
  sections.back().notes = comparison.notes();
  sections.back().notes.push_back(comparison.Verdict());
  return sections;
}

}  // namespace ninefold::bench
