// Which solver is the fastest, and by how much.
#ifndef NINEFOLD_BENCH_RANKING_H_
#define NINEFOLD_BENCH_RANKING_H_

#include <cstddef>
#include <optional>
#include <vector>

#include "bench/results.h"

namespace ninefold::bench {

// The solvers that were timed on a corpus, the fastest first. Any that timed out come last.
std::vector<std::size_t> Ranking(const CorpusResult& corpus);

// The fastest against the runner-up, on the same puzzles if they met on any.
std::optional<Pairing> Lead(const CorpusResult& corpus);

// The comparisons with the rival that were asked for: of outside solvers alone, if it is one and
// has others beside it.
std::vector<Pairing> HeadToHead(const Results& results, const CorpusResult& corpus);

struct Standing {
  std::size_t solver;
  double slowdown;  // its time over the best, as a geometric mean over the corpora
  bool complete;    // it has a time on every corpus, and never timed out
};

// The best first. Any that are not complete come last.
std::vector<Standing> Standings(const Results& results);

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_RANKING_H_
