// Judges a run against an earlier one. Times are taken as shares of `reference`'s, so a machine
// that is slower at everything is no regression.
#ifndef NINEFOLD_BENCH_BASELINE_H_
#define NINEFOLD_BENCH_BASELINE_H_

#include <functional>
#include <vector>

#include "absl/status/statusor.h"
#include "bench/gate.h"
#include "bench/saved_run.h"

namespace ninefold::bench {

// Whether a run with these settings does the job that the baseline did, in a way that can be
// judged.
absl::Status CheckComparable(const SavedRun& baseline, const Settings& settings, const Gate& gate);

// How a solver's time grew, as a share of `reference`'s. Repetitions with the same number ran the
// same grids, so pairing them leaves only timing noise.
Estimate TimeGrowth(absl::Span<const double> speed_ups_then,
                    absl::Span<const double> speed_ups_now);

// A solver that is gone fails. Any further `runs` repeat parts of the first.
Comparison Compare(const SavedRun& baseline, absl::Span<const SavedRun> runs, const Gate& gate);

// The same. While the interval of a time holds the threshold, it has that time measured again, a
// few times. An error from that is a failure.
using Remeasure = std::function<absl::StatusOr<SavedRun>(const std::vector<Change>& open)>;
Comparison CompareUntilSure(const SavedRun& baseline, SavedRun run, const Gate& gate,
                            const Remeasure& remeasure);

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_BASELINE_H_
