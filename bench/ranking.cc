#include "bench/ranking.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace ninefold::bench {
namespace {

double Pace(const CorpusResult& corpus, std::size_t solver) {
  const Series& series = corpus.Throughput(solver);
  return series.Total().usage.seconds / series.TotalPuzzles();
}

bool TimedOut(const CorpusResult& corpus, std::size_t solver) {
  return !corpus.details[solver].timeouts.empty();
}

// Two samples of one corpus can be compared too, only with a wider interval.
Pairing BestPairing(const CorpusResult& corpus, std::size_t own, std::size_t other) {
  for (const auto& [solver, plan] : corpus.plans) {
    for (const std::optional<Pairing>& met : {plan.against_reference, plan.against_rival}) {
      if (met && solver == own && met->other.solver == other) return *met;
      if (met && solver == other && met->other.solver == own) return {met->other, met->own};
    }
  }
  return {corpus.plans.at(own).throughput, corpus.plans.at(other).throughput};
}

}  // namespace

std::vector<std::size_t> Ranking(const CorpusResult& corpus) {
  std::vector<std::size_t> solvers;
  solvers.reserve(corpus.plans.size());
  for (const auto& [solver, plan] : corpus.plans) solvers.push_back(solver);
  std::sort(solvers.begin(), solvers.end(), [&](std::size_t a, std::size_t b) {
    return std::tuple(TimedOut(corpus, a), Pace(corpus, a), a) <
           std::tuple(TimedOut(corpus, b), Pace(corpus, b), b);
  });
  return solvers;
}

std::optional<Pairing> Lead(const CorpusResult& corpus) {
  const std::vector<std::size_t> ranking = Ranking(corpus);
  if (ranking.size() < 2) return std::nullopt;
  Pairing lead = BestPairing(corpus, ranking[0], ranking[1]);
  if (corpus.Judge(lead).estimate.value < 1 && !TimedOut(corpus, ranking[1])) {
    std::swap(lead.own, lead.other);
  }
  return lead;
}

std::vector<Pairing> HeadToHead(const Results& results, const CorpusResult& corpus) {
  const auto is_variant = [&](const Trial& trial) {
    return results.solvers[trial.solver].contender.variant != nullptr;
  };
  std::vector<Pairing> all;
  std::vector<Pairing> outside;
  for (const auto& [solver, plan] : corpus.plans) {
    if (!plan.against_rival) continue;
    const Pairing& pairing = all.emplace_back(*plan.against_rival);
    if (!is_variant(pairing.own) && !is_variant(pairing.other)) outside.push_back(pairing);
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
      logarithms += std::log(Pace(corpus, solver) / Pace(corpus, Ranking(corpus).front()));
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
