#include "bench/refinement.h"

#include <algorithm>
#include <cmath>

namespace ninefold::bench {

std::vector<Match> Answers(const Results& results, const CorpusResult& corpus) {
  std::vector<Match> matches = HeadToHead(results, corpus);
  if (!matches.empty() || corpus.plans.empty()) return matches;
  const std::size_t only = corpus.plans.begin()->first;
  return {Lead(corpus).value_or(Match{only, only})};
}

std::set<Trial> TrialsBehind(const CorpusResult& corpus, const std::vector<Match>& matches) {
  std::set<Trial> trials;
  for (const Match& match : matches) {
    for (const std::size_t solver : {match.own, match.other}) {
      trials.insert(ComparedTrial(corpus, solver));
      if (const auto& pairing = corpus.plans.at(solver).against_anchor) {
        trials.insert(pairing->other);
      }
    }
  }
  return trials;
}

bool IsSettled(const CorpusResult& corpus, const Match& match, const Settings& settings) {
  const Estimate figure =
      match.own == match.other ? RateOf(corpus, match.own) : SpeedUpOf(corpus, match).estimate;
  if (settings.threshold && figure.Inverse().Holds(1 + *settings.threshold)) return false;
  return !settings.precision || (figure.high <= figure.value * (1 + *settings.precision) &&
                                 figure.low >= figure.value * (1 - *settings.precision));
}

std::vector<std::size_t> Outliers(const CorpusResult& corpus, const Pairing& pairing,
                                  std::size_t first) {
  constexpr double kMedianDistances = 6;  // four standard deviations of normal noise
  constexpr double kLeastDistance = 0.1;
  std::vector<double> distances = corpus.SpeedUpInEachRepetition(pairing);
  const double median = Percentile(distances, 50);
  for (double& ratio : distances) ratio = std::abs(std::log(ratio / median));
  const double limit = std::max(kMedianDistances * Percentile(distances, 50), kLeastDistance);
  std::vector<std::size_t> outliers;
  for (std::size_t i = first; i < distances.size(); ++i) {
    if (distances[i] > limit) outliers.push_back(i);
  }
  return outliers;
}

}  // namespace ninefold::bench
