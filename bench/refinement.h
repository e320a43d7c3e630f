// Decides what is worth timing further, once the planned repetitions are done.
#ifndef NINEFOLD_BENCH_REFINEMENT_H_
#define NINEFOLD_BENCH_REFINEMENT_H_

#include <set>
#include <vector>

#include "bench/ranking.h"

namespace ninefold::bench {

// The comparisons that the report opens with. A solver that is alone is matched with itself.
std::vector<Match> Answers(const Results& results, const CorpusResult& corpus);

std::set<Trial> TrialsBehind(const CorpusResult& corpus, const std::vector<Match>& matches);

// Whether its interval is as narrow as the settings ask, and clear of their threshold.
bool IsSettled(const CorpusResult& corpus, const Match& match, const Settings& settings);

// The repetitions, from `first` on, whose ratio lies far from the others. A virtual machine can
// stall for a moment that even CPU time includes. Timing the same grids again tells such a stall
// from a hard puzzle, because only the puzzle is slow again.
std::vector<std::size_t> Outliers(const CorpusResult& corpus, const Pairing& pairing,
                                  std::size_t first);

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_REFINEMENT_H_
