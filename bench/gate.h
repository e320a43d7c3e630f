// Judges a run against an earlier one. Times are taken as shares of `reference`'s, so a machine
// that is slower at everything is no regression. Only what was judged can pass.
#ifndef NINEFOLD_BENCH_GATE_H_
#define NINEFOLD_BENCH_GATE_H_

#include <functional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "bench/saved_run.h"

namespace ninefold::bench {

struct Gate {
  bool time = true;
  bool guesses = false;
  double threshold = 0.1;  // the growth that is allowed
};

// From the best to the worst.
enum class Judgement { kPassed, kInconclusive, kFailed };

struct Change {
  std::string corpus;
  std::string checksum;
  std::string solver;
  Estimate growth;  // 1.2 for 20% more
  Judgement judgement;
};

struct Comparison {
  Judgement judgement = Judgement::kPassed;
  std::string verdict = {};  // one sentence
  std::vector<Change> times = {};
  std::vector<Change> guesses = {};
  std::vector<std::string> notes = {};  // what differs between the runs, and what was not judged
};

// Whether a run with these settings does the job that the baseline did, in a way that can be
// judged.
absl::Status CheckComparable(const SavedRun& baseline, const Settings& settings, const Gate& gate);

// How a solver's time grew, as a share of `reference`'s. Repetitions with the same number ran the
// same grids, so pairing them leaves only timing noise.
Estimate TimeGrowth(absl::Span<const double> speed_ups_then,
                    absl::Span<const double> speed_ups_now);

// A time fails if it grew by more than the threshold, and its whole 95% interval lies above no
// growth. It passes if that interval lies below the threshold. A solver that is gone fails.
// Any further `runs` repeat parts of the first.
Comparison Compare(const SavedRun& baseline, absl::Span<const SavedRun> runs, const Gate& gate);

// The same. While some times are too noisy to judge, it has those measured again, a few times.
// An error from that is a failure.
using Remeasure = std::function<absl::StatusOr<SavedRun>(const std::vector<Change>& open)>;
Comparison CompareUntilSure(const SavedRun& baseline, SavedRun run, const Gate& gate,
                            const Remeasure& remeasure);

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_GATE_H_
