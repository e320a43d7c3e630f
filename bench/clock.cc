#include "bench/clock.h"

#include <algorithm>

namespace ninefold::bench {
namespace {

// The share of the wall time that our own code, which never waits, spent without a core.
double ShareOfOtherWork(const std::vector<Usage>& samples, const Results& results) {
  Usage total;
  for (const Usage& sample : samples) total.Add(sample);
  for (const CorpusResult& corpus : results.corpora) {
    for (const auto& [trial, series] : corpus.series) {
      if (!results.IsOutside(trial.solver) && trial.threads == 1) total.Add(series.Total().usage);
    }
  }
  return total.seconds > 0 ? 1 - total.SecondsOnCore() / total.seconds : 0;
}

// Even in its best repetition, such a solver has less of a core than the samples had in a bad one.
std::optional<std::size_t> SolverThatNeedsWallTime(const std::vector<Usage>& samples,
                                                   const Results& results) {
  constexpr double kMargin = 0.75;
  std::vector<double> shares = {1};
  for (const Usage& sample : samples) shares.push_back(sample.cpu_seconds / sample.seconds);
  const double least = kMargin * Percentile(shares, 25);
  for (const CorpusResult& corpus : results.corpora) {
    for (const auto& [solver, plan] : corpus.plans) {
      if (!results.IsOutside(solver)) continue;
      double best = 0;
      for (const Timing& timing : corpus.Throughput(solver).timings) {
        best = std::max(best, timing.cores_used);
      }
      if (best < least || best > 1 / kMargin) return solver;
    }
  }
  return std::nullopt;
}

}  // namespace

void ChooseClock(const std::vector<Usage>& samples, Results& results) {
  results.load = {ShareOfOtherWork(samples, results), SolverThatNeedsWallTime(samples, results)};
  for (CorpusResult& corpus : results.corpora) {
    for (auto& [trial, series] : corpus.series) {
      series.by_cpu_time = results.load.ByCpuTime() && trial.threads == 1;
    }
  }
}

}  // namespace ninefold::bench
