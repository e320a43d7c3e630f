#include "bench/results.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace ninefold::bench {

bool Trial::operator<(const Trial& other) const {
  return std::tie(solver, puzzles, distinct, call, threads) <
         std::tie(other.solver, other.puzzles, other.distinct, other.call, other.threads);
}

std::vector<double> Series::SecondsPerPuzzle() const {
  std::vector<double> each = seconds;
  for (double& time : each) time /= puzzles;
  return each;
}

Estimate Series::PuzzlesPerSecond() const {
  return RatioOfTotals(std::vector<double>(seconds.size(), puzzles), seconds);
}

SpeedUp CorpusResult::Judge(const Duel& duel) const {
  const Series& own = series.at(duel.own);
  const Series& other = series.at(duel.other);
  return {RatioOfTotals(other.SecondsPerPuzzle(), own.SecondsPerPuzzle()), own.gave_up > 0,
          other.gave_up > 0};
}

std::vector<double> CorpusResult::SpeedUpInEachRepetition(const Duel& duel) const {
  const std::vector<double> own = series.at(duel.own).SecondsPerPuzzle();
  std::vector<double> ratios = series.at(duel.other).SecondsPerPuzzle();
  for (std::size_t i = 0; i < ratios.size(); ++i) ratios[i] /= own[i];
  return ratios;
}

// The repetitions start at evenly spaced places of the sample.
std::size_t CorpusResult::Coverage(const Trial& trial) const {
  return std::min(sample, trial.distinct * series.at(trial).seconds.size());
}

bool Results::AnySolverFailed() const {
  return std::any_of(solvers.begin(), solvers.end(),
                     [](const SolverResult& solver) { return solver.failure.has_value(); });
}

double Results::Interruption() const {
  double wall = 0;
  double cpu = 0;
  for (const CorpusResult& corpus : corpora) {
    const Series& series = corpus.series.at(corpus.plans.at(0).throughput);
    wall = std::accumulate(series.seconds.begin(), series.seconds.end(), wall);
    cpu = std::accumulate(series.cpu_seconds.begin(), series.cpu_seconds.end(), cpu);
  }
  return 1 - cpu / wall;
}

}  // namespace ninefold::bench
