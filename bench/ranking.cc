#include "bench/ranking.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

namespace ninefold::bench {
namespace {

// Its speed-up over the anchor. If the anchor failed, this is its rate on its own sample.
Estimate ScoreOf(const CorpusResult& corpus, std::size_t solver) {
  if (const std::optional<Pairing>& pairing = corpus.plans.at(solver).against_anchor) {
    return corpus.Judge(*pairing).estimate;
  }
  const bool is_anchor =
      std::any_of(corpus.plans.begin(), corpus.plans.end(),
                  [](const auto& entry) { return entry.second.against_anchor.has_value(); });
  return is_anchor ? Estimate{1, 1, 1} : corpus.Throughput(solver).PuzzlesPerSecond();
}

bool TimedOut(const CorpusResult& corpus, std::size_t solver) {
  return !corpus.details[solver].timeouts.empty();
}

}  // namespace

const Trial& ComparedTrial(const CorpusResult& corpus, std::size_t solver) {
  const TrialPlan& plan = corpus.plans.at(solver);
  return plan.against_anchor ? plan.against_anchor->own : plan.throughput;
}

SpeedUp SpeedUpOf(const CorpusResult& corpus, const Match& match) {
  if (match.own == match.other) return {{1, 1, 1}, false, false};
  const Pairing trials = {ComparedTrial(corpus, match.own), ComparedTrial(corpus, match.other)};
  Estimate estimate = Product(ScoreOf(corpus, match.own), ScoreOf(corpus, match.other).Inverse());
  if (trials.own.distinct == trials.other.distinct) {
    // The two met the same puzzles, so the anchor's times cancel out, and so does their noise.
    const Estimate direct = corpus.Judge(trials).estimate;
    estimate.low = estimate.value * direct.low / direct.value;
    estimate.high = estimate.value * direct.high / direct.value;
  }
  return {estimate, GaveUp(corpus, match.own), GaveUp(corpus, match.other)};
}

Estimate RateOf(const CorpusResult& corpus, std::size_t solver) {
  const std::size_t fastest = Ranking(corpus).front();
  return Product(corpus.Throughput(fastest).PuzzlesPerSecond(),
                 SpeedUpOf(corpus, {solver, fastest}).estimate);
}

bool GaveUp(const CorpusResult& corpus, std::size_t solver) {
  return corpus.Throughput(solver).Total().gave_up > 0 ||
         corpus.series.at(ComparedTrial(corpus, solver)).Total().gave_up > 0;
}

std::vector<std::size_t> Ranking(const CorpusResult& corpus) {
  std::set<std::tuple<bool, double, std::size_t>> order;
  for (const auto& [solver, plan] : corpus.plans) {
    order.emplace(TimedOut(corpus, solver), -ScoreOf(corpus, solver).value, solver);
  }
  std::vector<std::size_t> solvers;
  solvers.reserve(order.size());
  for (const auto& [timed_out, score, solver] : order) solvers.push_back(solver);
  return solvers;
}

std::optional<Match> Lead(const CorpusResult& corpus) {
  const std::vector<std::size_t> ranking = Ranking(corpus);
  if (ranking.size() < 2) return std::nullopt;
  return Match{ranking[0], ranking[1]};
}

std::vector<Match> HeadToHead(const Results& results, const CorpusResult& corpus) {
  const std::optional<std::size_t> rival = results.settings.rival;
  if (!rival || !corpus.plans.contains(*rival)) return {};
  std::vector<Match> all;
  std::vector<Match> outside;
  for (const auto& [solver, plan] : corpus.plans) {
    if (solver == rival || (solver == 0 && results.settings.reference)) continue;
    all.push_back({solver, *rival});
    if (results.IsOutside(solver) && results.IsOutside(*rival)) outside.push_back(all.back());
  }
  return outside.empty() ? all : outside;
}

std::vector<Standing> Standings(const Results& results) {
  std::vector<Standing> standings;
  for (std::size_t solver = 0; solver < results.solvers.size(); ++solver) {
    double logarithms = 0;
    std::size_t timed = 0;
    bool complete = true;
    for (const CorpusResult& corpus : results.corpora) {
      complete &= !TimedOut(corpus, solver);
      if (!corpus.plans.contains(solver)) continue;
      logarithms += std::log(SpeedUpOf(corpus, {Ranking(corpus).front(), solver}).estimate.value);
      ++timed;
    }
    if (timed > 0) standings.push_back({solver, std::exp(logarithms / timed), complete});
  }
  std::sort(standings.begin(), standings.end(), [](const Standing& a, const Standing& b) {
    return std::tuple(!a.complete, a.slowdown, a.solver) <
           std::tuple(!b.complete, b.slowdown, b.solver);
  });
  return standings;
}

}  // namespace ninefold::bench
