// What a hunt found, as a corpus, a table and a summary.
#ifndef NINEFOLD_BENCH_REPORT_HUNT_REPORT_H_
#define NINEFOLD_BENCH_REPORT_HUNT_REPORT_H_

#include <string>

#include "bench/hunt.h"

namespace ninefold::bench {

std::string FoundAsLines(const HuntResult& result);
std::string FoundAsCsv(const HuntResult& result);

// Of a hunt that found something.
std::string Summary(const HuntResult& result, const HuntGoal& goal, const std::string& starts);

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_REPORT_HUNT_REPORT_H_
