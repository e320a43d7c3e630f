// The report's sections on latency, batch size and threads. One that was not measured has no rows.
#ifndef NINEFOLD_BENCH_REPORT_STUDIES_H_
#define NINEFOLD_BENCH_REPORT_STUDIES_H_

#include <string>

#include "bench/document.h"
#include "bench/results.h"

namespace ninefold::bench {

Section LatencySection(const Results& results);
Section BatchSection(const Results& results);
Section ThreadSection(const Results& results);

// What these have in common with the main section.
Mark RateMark(const std::string& row, const Series& series, std::size_t solver);
std::string FormatGaveUp(const Series& series);

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_REPORT_STUDIES_H_
