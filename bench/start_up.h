// What it costs to start a program, apart from its puzzles.
#ifndef NINEFOLD_BENCH_START_UP_H_
#define NINEFOLD_BENCH_START_UP_H_

#include <cstddef>

#include "engine/contenders/runner.h"

namespace ninefold::bench {

// The median of a few runs on a grid with one blank. A fault is left for real runs to show.
absl::StatusOr<Usage> MeasureStartUp(Runner& runner, const Contender& program, double timeout);

// Start-up varies, so what little is left of a very short run cannot be trusted. At most nine
// tenths are taken off.
Usage WithoutStartUp(const Usage& usage, const Usage& start_up, std::size_t runs);

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_START_UP_H_
