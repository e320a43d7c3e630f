// Seconds on a clock that never jumps.
#ifndef NINEFOLD_ENGINE_CORE_STOPWATCH_H_
#define NINEFOLD_ENGINE_CORE_STOPWATCH_H_

#include <chrono>

namespace ninefold {

class Stopwatch {
 public:
  double Seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CORE_STOPWATCH_H_
