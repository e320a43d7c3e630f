#include "bench/report/units.h"

#include <cmath>

#include "absl/strings/str_format.h"
#include "absl/types/span.h"
#include "engine/core/numbers.h"

namespace ninefold::bench {
namespace {

// Each unit is 1,000 times the one before.
std::string WithUnit(double number, absl::Span<const char* const> units) {
  for (; units.size() > 1 && number >= 999.5; units.remove_prefix(1)) number /= 1000;
  return FormatNumber(number) + units.front();
}

}  // namespace

std::string FormatNumber(double number) {
  if (!(number > 1e-12 && number < 1e18)) return absl::StrFormat("%.3g", number);
  const int decimals = 2 - std::floor(std::log10(number / 0.9995));  // 9.996 rounds to 10.0
  if (decimals > 0) return absl::StrFormat("%.*f", decimals, number);
  const double unit = std::pow(10, -decimals);
  return WithCommas(std::llround(std::round(number / unit) * unit));
}

std::string FormatRate(double per_second) { return WithUnit(per_second, {"", " k", " M", " G"}); }

std::string FormatTime(double seconds) {
  return WithUnit(seconds * 1e9, {" ns", " µs", " ms", " s"});
}

std::string FormatFactor(double factor) { return FormatNumber(factor) + "×"; }

std::string FormatInterval(const Estimate& estimate) {
  return FormatNumber(estimate.low) + "–" + FormatNumber(estimate.high);
}

std::string FormatBytes(double bytes) { return WithUnit(bytes, {" B", " kB", " MB", " GB"}); }

std::string FormatChange(double ratio) { return absl::StrFormat("%+.1f%%", 100 * (ratio - 1)); }

std::string FormatChangeInterval(const Estimate& ratio) {
  return FormatChange(ratio.low) + " to " + FormatChange(ratio.high);
}

}  // namespace ninefold::bench
