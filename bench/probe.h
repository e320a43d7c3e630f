// What one puzzle typically costs a solver, whichever way it is turned.
#ifndef NINEFOLD_BENCH_PROBE_H_
#define NINEFOLD_BENCH_PROBE_H_

#include <cstddef>
#include <optional>
#include <string>

#include "bench/settings.h"
#include "bench/start_up.h"
#include "engine/harness/runner.h"

namespace ninefold::bench {

// Times are CPU times. Each figure is the geometric mean of the middle half of the calls. An
// interruption does not move it, and a puzzle that is dear under only half of its transforms does
// not score well.
struct TypicalCost {
  Grid puzzle;  // the transform that took longest
  double seconds = 0;
  double guesses = 0;
  bool timed_out = false;
};

class Probe {
 public:
  // Heeds the settings' `any`, `as_given`, `seed` and `timeout`.
  Probe(Runner& runner, const Contender& solver, const Settings& settings);

  // Over that many calls, each with new transforms. Gives nothing after a fault other than a
  // timeout, or an error.
  std::optional<TypicalCost> Measure(const Case& item, std::size_t calls);

  // However quick the puzzle.
  double LeastCallSeconds() const { return (kStartUpsToOutlast + 1) * start_up_ + 1e-7; }

  const absl::Status& status() const { return status_; }
  const std::optional<Fault>& fault() const { return fault_; }  // its detail names the puzzle

 private:
  std::optional<TypicalCost> MeasureCopies(const Case& item, std::size_t calls, std::size_t copies);

  Runner& runner_;
  const Contender& solver_;
  const Settings& settings_;
  Random random_;
  Request request_;
  double start_up_ = 0;
  double last_seconds_ = 1;
  absl::Status status_;
  std::optional<Fault> fault_;
};

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_PROBE_H_
