// Figures as people read them: three significant digits, with a unit or a prefix.
#ifndef NINEFOLD_BENCH_REPORT_UNITS_H_
#define NINEFOLD_BENCH_REPORT_UNITS_H_

#include <string>

#include "bench/statistics.h"

namespace ninefold::bench {

std::string FormatNumber(double number);                  // 0.123, 12.3, 12,300
std::string FormatRate(double per_second);                // 12.3, 12.3 k, 12.3 M
std::string FormatTime(double seconds);                   // 12.3 ns, 12.3 µs, 12.3 s
std::string FormatFactor(double factor);                  // 12.3×
std::string FormatInterval(const Estimate& estimate);     // 11.9–12.8
std::string FormatBytes(double bytes);                    // 12.3 kB, 12.3 MB
std::string FormatChange(double ratio);                   // +12.3%
std::string FormatChangeInterval(const Estimate& ratio);  // +11.9% to +12.8%

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_REPORT_UNITS_H_
