// Decides how many puzzles each solver gets from a corpus, and which trials give its figures.
#ifndef NINEFOLD_BENCH_PLANNER_H_
#define NINEFOLD_BENCH_PLANNER_H_

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "bench/results.h"

namespace ninefold::bench {

// Runs a trial off the record. It gives nothing once that solver has failed.
using Rehearse = std::function<std::optional<Timing>(const Trial& trial)>;

// A plan for each solver, on the corpus with that checksum.
std::map<std::size_t, TrialPlan> MakePlans(const Results& results, const std::string& checksum,
                                           const Rehearse& rehearse);

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_PLANNER_H_
