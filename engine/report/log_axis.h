// A logarithmic axis, with a few round numbers on it however many decades it spans.
#ifndef NINEFOLD_ENGINE_REPORT_LOG_AXIS_H_
#define NINEFOLD_ENGINE_REPORT_LOG_AXIS_H_

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

namespace ninefold::report {

using Formatter = std::function<std::string(double value)>;

class LogAxis {
 public:
  struct Tick {
    double position;
    std::string label;
  };

  // Holds every one of `values` that is positive, between the positions `from` and `to`.
  LogAxis(std::vector<double> values, double from, double to);

  double Position(double value) const;

  // At most `most`, which is not 0.
  std::vector<Tick> Ticks(const Formatter& format, std::size_t most) const;

  // For a horizontal axis: as many as have room for their labels.
  std::vector<Tick> TicksAcross(const Formatter& format) const;

 private:
  std::vector<double> RoundNumbers(std::size_t most) const;

  double from_, to_;
  double low_ = 1, high_ = 10;
};

}  // namespace ninefold::report

#endif  // NINEFOLD_ENGINE_REPORT_LOG_AXIS_H_
