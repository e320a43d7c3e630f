// Lays results out for people, and for spreadsheets.
#ifndef NINEFOLD_BENCH_REPORT_REPORT_H_
#define NINEFOLD_BENCH_REPORT_REPORT_H_

#include <cstddef>
#include <optional>
#include <string>

#include "bench/gate.h"
#include "bench/results.h"
#include "engine/report/document.h"

namespace ninefold::bench {

// It opens with the answer, and ends with the verdict of the gate if there is one.
report::Document Report(const Results& results, const std::optional<Comparison>& comparison = {});

// The main plot: every solver's puzzles a second on every corpus.
report::Figure ThroughputFigure(const Results& results);

// A row for each solver, the best first, with its puzzles a second on each corpus.
std::string RankingCsv(const Results& results);

// A row for each puzzle that a solver was timed on alone.
std::string CostsCsv(const Results& results);

// The `most` slowest of those for each solver and corpus, as they were timed, a puzzle a line.
std::string SlowestPuzzles(const Results& results, std::size_t most);

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_REPORT_REPORT_H_
