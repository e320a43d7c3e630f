// The parts of the report. One that was not measured has no rows.
#ifndef NINEFOLD_BENCH_REPORT_SECTIONS_H_
#define NINEFOLD_BENCH_REPORT_SECTIONS_H_

#include <string>
#include <vector>

#include "bench/gate.h"
#include "bench/results.h"
#include "engine/report/document.h"
#include "engine/report/plots.h"

namespace ninefold::bench {

report::Section AnswerSection(const Results& results);
report::Section RankingSection(const Results& results);
report::Section ThroughputSection(const Results& results);
report::Section RivalSection(const Results& results);
report::Section SlowestSection(const Results& results);
report::Section ResourceSection(const Results& results);
report::Section LatencySection(const Results& results);
report::Section BatchSection(const Results& results);
report::Section ThreadSection(const Results& results);

// A section for each metric that was judged. The last one ends with the verdict.
std::vector<report::Section> GateSections(const Comparison& comparison);

// What they have in common.
report::Table ByCorpusAndSolver(const std::vector<std::string>& figures);
report::DotPlot::Mark RatePoint(const std::string& label, const Estimate& rate, bool gave_up,
                                std::size_t solver);
std::string FormatRateOf(const CorpusResult& corpus, std::size_t solver);
std::string FormatGaveUp(const TimingSeries& series);
std::string FormatSpeedUp(const SpeedUp& speed_up);

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_REPORT_SECTIONS_H_
