// Decides how many puzzles each solver gets from a corpus, and which trials give its figures.
#ifndef NINEFOLD_BENCH_PLANNER_H_
#define NINEFOLD_BENCH_PLANNER_H_

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "bench/entrant.h"
#include "bench/results.h"

namespace ninefold::bench {

// Runs a trial off the record. It gives nothing once that solver has failed.
using Rehearse = std::function<std::optional<Lap>(const Trial& trial)>;

// A plan for each entrant, on the corpus with that checksum.
std::map<std::size_t, Plan> MakePlans(const Entrants& entrants, const Settings& settings,
                                      const std::string& checksum, const Rehearse& rehearse);

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_PLANNER_H_
