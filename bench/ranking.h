// The one comparison of the solvers on a corpus. Every rank, lead, rate and plot is read from it.
//
// Each solver meets the corpus's anchor on the same puzzles, which gives it one speed-up over the
// anchor. Any other ratio is the quotient of two of those, so no two figures can disagree.
#ifndef NINEFOLD_BENCH_RANKING_H_
#define NINEFOLD_BENCH_RANKING_H_

#include <cstddef>
#include <optional>
#include <vector>

#include "bench/results.h"

namespace ninefold::bench {

// Two solvers that have times on a corpus.
struct Match {
  std::size_t own;
  std::size_t other;
};

// The trial that stands for a solver in the comparison.
const Trial& ComparedTrial(const CorpusResult& corpus, std::size_t solver);

// How much faster `own` is than `other`.
SpeedUp SpeedUpOf(const CorpusResult& corpus, const Match& match);

// Puzzles a second: the fastest solver's rate on its whole sample, times the speed-up over it.
Estimate RateOf(const CorpusResult& corpus, std::size_t solver);

// Whether that rate is only an upper bound.
bool GaveUp(const CorpusResult& corpus, std::size_t solver);

// The solvers that were timed on a corpus, the fastest first. Any that timed out come last.
std::vector<std::size_t> Ranking(const CorpusResult& corpus);

// The fastest against the runner-up.
std::optional<Match> Lead(const CorpusResult& corpus);

// The comparisons with the rival that were asked for: of outside solvers alone, if it is one and
// has others beside it.
std::vector<Match> HeadToHead(const Results& results, const CorpusResult& corpus);

struct Standing {
  std::size_t solver;
  double slowdown;  // its time over the best, as a geometric mean over the corpora
  bool complete;    // it has a time on every corpus, and never timed out
};

// The best first. Any that are not complete come last.
std::vector<Standing> Standings(const Results& results);

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_RANKING_H_
