// Times one batch on one core, and deals with what goes wrong. A wrong answer or a crash costs a
// solver all its times. A timeout costs it that puzzle, which it is not asked again.
#ifndef NINEFOLD_BENCH_TIMER_H_
#define NINEFOLD_BENCH_TIMER_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "bench/core_pin.h"
#include "bench/results.h"
#include "bench/start_up.h"
#include "bench/workload.h"
#include "engine/harness/runner.h"

namespace ninefold::bench {

// After this many on one corpus, a solver is not timed there.
inline constexpr std::size_t kMostTimeouts = 10;

class Timer {
 public:
  // Faults and start-up costs are written to `results`, which has its settings and solvers.
  Timer(Runner& runner, Results& results);

  enum class Purpose {
    kRehearsal,
    kRepetition,  // a program's start-up is measured afresh, so its noise shows in the interval
    kCosts,       // each call is timed by the clock that the run has chosen
  };

  // Gives nothing if the solver has failed or was abandoned, now or before, or after an error.
  std::optional<Timing> Time(const Trial& trial, const std::vector<Case>& cases,
                             const Workload& workload, Details& details, Purpose purpose);

  // On the core that the solvers use.
  Usage SampleLoad();

  // In a newly started solver. 0 if that did not work.
  std::size_t PeakBytes(std::size_t solver, const std::vector<Case>& cases);

  // The next batch meets the solver as if for the first time.
  void Restart(std::size_t solver) { runner_.Forget(results_.solvers[solver].contender); }

  absl::Status& status() { return status_; }
  std::uint64_t puzzles() const { return puzzles_; }

 private:
  Request RequestFor(const Trial& trial, const Case& first) const;
  bool IsOnlySlow(const Contender& contender, const Fault& fault);
  void MeasureStartUp(std::size_t solver, int runs);
  Timing TimingOf(const Trial& trial, const Attempt& attempt, const Usage& start_up,
                  const std::vector<Case>& cases, const Details& details) const;

  Runner& runner_;
  Results& results_;
  std::vector<StartUp> start_ups_;  // by solver
  int core_ = CorePin::CurrentCore();
  absl::Status status_;
  std::uint64_t puzzles_ = 0;
};

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_TIMER_H_
