#include "engine/report/log_axis.h"

#include <algorithm>
#include <cmath>

#include "engine/report/escape.h"
#include "engine/report/figure.h"

namespace ninefold::report {
namespace {

// "10.0 k" becomes "10 k", and "0.0100×" becomes "0.01×".
std::string WithoutTrailingZeros(std::string figure) {
  const std::size_t point = figure.find('.');
  if (point == std::string::npos) return figure;
  const std::size_t end =
      std::min(figure.find_first_not_of("0123456789", point + 1), figure.size());
  const std::size_t last = figure.find_last_not_of('0', end - 1);
  const std::size_t kept = last == point ? point : last + 1;
  return figure.erase(kept, end - kept);
}

}  // namespace

LogAxis::LogAxis(std::vector<double> values, double from, double to) : from_(from), to_(to) {
  std::erase_if(values, [](double value) { return !(value > 0 && std::isfinite(value)); });
  if (values.empty()) return;
  const auto [least, most] = std::minmax_element(values.begin(), values.end());
  const double margin = 1.03 * std::pow(*most / *least, 0.04);
  low_ = *least / margin;
  high_ = *most * margin;
}

double LogAxis::Position(double value) const {
  const double share = std::log(std::clamp(value, low_, high_) / low_) / std::log(high_ / low_);
  return from_ + (to_ - from_) * share;
}

// The finest scale that has few enough: equal steps within a short range, then 1, 2 and 5 in each
// decade, then 1 and 3, then every so many decades.
std::vector<double> LogAxis::RoundNumbers(std::size_t most) const {
  const int first = std::floor(std::log10(low_));
  std::vector<double> numbers;
  const auto few_enough = [&] {
    std::erase_if(numbers, [&](double number) { return number < low_ || number > high_; });
    return numbers.size() <= most;
  };
  for (const double step : {0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1.0, 2.0, 5.0}) {
    if (high_ > 5 * low_) break;
    const double unit = step * std::pow(10, first);
    numbers.clear();
    for (int i = low_ / unit; i * unit <= high_; ++i) numbers.push_back(i * unit);
    if (few_enough()) return numbers;
  }
  const std::vector<double> kDigits[] = {{1, 2, 5}, {1, 3}, {1}};
  for (int scale = 0;; ++scale) {
    numbers.clear();
    for (int decade = first; decade <= std::log10(high_); ++decade) {
      if (decade % std::max(scale - 1, 1) != 0) continue;
      for (const double digit : kDigits[std::min(scale, 2)]) {
        numbers.push_back(digit * std::pow(10, decade));
      }
    }
    if (few_enough()) return numbers;
  }
}

std::vector<LogAxis::Tick> LogAxis::Ticks(const Formatter& format, std::size_t most) const {
  std::vector<Tick> ticks;
  for (const double number : RoundNumbers(most)) {
    ticks.push_back({Position(number), WithoutTrailingZeros(format(number))});
  }
  return ticks;
}

std::vector<LogAxis::Tick> LogAxis::TicksAcross(const Formatter& format) const {
  constexpr std::size_t kMostAcross = 5;
  const auto collide = [](const Tick& left, const Tick& right) {
    const double characters = CountCharacters(left.label + right.label) / 2.0 + 1;
    return right.position - left.position < kCharacterWidth * characters;
  };
  for (std::size_t most = kMostAcross;; --most) {
    std::vector<Tick> ticks = Ticks(format, most);
    if (std::adjacent_find(ticks.begin(), ticks.end(), collide) == ticks.end()) return ticks;
  }
}

}  // namespace ninefold::report
