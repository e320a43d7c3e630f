#include "bench/measure.h"

#include <algorithm>
#include <set>
#include <utility>

#include "bench/costs.h"
#include "bench/planner.h"
#include "bench/ranking.h"
#include "bench/timer.h"
#include "engine/core/random.h"
#include "engine/core/stopwatch.h"

namespace ninefold::bench {
namespace {

std::set<Trial> TrialsOf(const CorpusResult& corpus) {
  std::set<Trial> trials;
  for (const auto& [solver, plan] : corpus.plans) {
    trials.insert(plan.throughput);
    for (const std::optional<Pairing>& pairing : {plan.against_reference, plan.against_rival}) {
      if (pairing) trials.insert({pairing->own, pairing->other});
    }
    if (plan.latency) trials.insert(*plan.latency);
    trials.insert(plan.batches.begin(), plan.batches.end());
    trials.insert(plan.threads.begin(), plan.threads.end());
  }
  return trials;
}

// The comparisons that the report opens with. A solver that is alone is paired with itself.
std::vector<Pairing> Answers(const Results& results, const CorpusResult& corpus) {
  std::vector<Pairing> pairings = HeadToHead(results, corpus);
  if (!pairings.empty() || corpus.plans.empty()) return pairings;
  const Trial& only = corpus.plans.begin()->second.throughput;
  return {Lead(corpus).value_or(Pairing{only, only})};
}

bool IsNarrow(const CorpusResult& corpus, const Pairing& pairing, double precision) {
  const Estimate figure = pairing.own.solver == pairing.other.solver
                              ? corpus.series.at(pairing.own).PuzzlesPerSecond()
                              : corpus.Judge(pairing).estimate;
  return figure.high <= figure.value * (1 + precision) &&
         figure.low >= figure.value * (1 - precision);
}

Results EmptyResults(const std::vector<Contender>& solvers, const Settings& settings) {
  Results results = {settings, ThisMachine()};
  for (const Contender& solver : solvers) results.solvers.push_back({solver});
  return results;
}

class Session {
 public:
  Session(Runner& runner, const std::vector<Contender>& solvers, const Settings& settings,
          const Progress& progress)
      : settings_(settings),
        progress_(progress),
        results_(EmptyResults(solvers, settings)),
        timer_(runner, results_) {}

  absl::StatusOr<Results> Run(const std::vector<PuzzleSet>& corpora) && {
    // In repetitions' worth of time.
    constexpr double kRehearsal = 4;
    const double refining = settings_.precision ? settings_.repetitions : 0;
    const double itemising = settings_.every_puzzle ? settings_.repetitions : 1;
    step_ = 1 / (kRehearsal + settings_.repetitions + refining + itemising) / corpora.size();

    for (std::size_t i = 0; i < corpora.size() && Going(); ++i) {
      AddCorpus(corpora[i]);
      Advance(kRehearsal);
    }
    if (!settings_.any) CheckProofs();
    for (std::size_t repetition = 0; repetition < settings_.repetitions && Going(); ++repetition) {
      for (std::size_t i = 0; i < corpora.size(); ++i) {
        Repeat(repetition, i, TrialsOf(results_.corpora[i]));
        Advance(1);
      }
      if (Going()) ++results_.repetitions;
    }
    if (settings_.precision && Going()) Refine(*settings_.precision, refining * corpora.size());
    for (std::size_t i = 0; i < corpora.size() && Going(); ++i) {
      StudyEachSolver(i);
      Advance(itemising);
    }
    return Finish();
  }

 private:
  bool Going() const { return timer_.status().ok(); }

  void Advance(double steps) {
    done_ += steps * step_;
    if (progress_) progress_(timer_.puzzles(), done_);
  }

  // The rehearsals also warm each solver up, and catch most wrong ones before any timing.
  void AddCorpus(const PuzzleSet& puzzles) {
    const Workload& workload = workloads_.emplace_back(puzzles, settings_.sample, settings_.seed);
    CorpusResult& corpus = results_.corpora.emplace_back(
        CorpusResult{puzzles.name, Checksum(puzzles), puzzles.puzzles.size(), workload.size(),
                     std::vector<Details>(results_.solvers.size())});
    corpus.plans = MakePlans(results_, corpus.checksum, [&](const Trial& trial) {
      return timer_.Time(trial, Grids(workload, trial, trial.puzzles - 1, 0), workload,
                         corpus.details[trial.solver]);
    });
  }

  // Trials with as many distinct puzzles get the same grids. Others share none, so a solver does
  // not meet the grids of its throughput again in a pairing.
  std::vector<Case> Grids(const Workload& workload, const Trial& trial, std::size_t first,
                          std::uint64_t round) const {
    return workload.Take(
        {first, trial.distinct, trial.puzzles, Mix(round) ^ trial.distinct, settings_.as_given});
  }

  // On proper puzzles, a solver that skips the proof gives the right answers in half the time.
  void CheckProofs() {
    const std::string name = "a grid that checks the proof of uniqueness";
    const PuzzleSet grid = {name, {CaseWithSeveralSolutions().puzzle}, [&](std::size_t /*i*/) {
                              return std::string(name);
                            }};
    const Workload workload(grid, 1, settings_.seed);
    for (std::size_t solver = 0; solver < results_.solvers.size(); ++solver) {
      const Trial trial = {solver, 4, 1, 4};
      Details details;
      timer_.Time(trial, Grids(workload, trial, 0, 0), workload, details);
      if (details.abandoned) results_.solvers[solver].failure = details.timeouts.at(0);
    }
  }

  // Each repetition has its own stretch of the sample, its own transforms and its own order. One
  // beyond those planned carries on where an earlier stretch ended.
  void Repeat(std::size_t repetition, std::size_t index, const std::set<Trial>& wanted) {
    const Workload& workload = workloads_[index];
    CorpusResult& corpus = results_.corpora[index];
    const std::size_t planned = settings_.repetitions;
    std::vector<Trial> trials(wanted.begin(), wanted.end());
    Random(settings_.seed, Mix(repetition) + index).Shuffle(trials);
    for (const Trial& trial : trials) {
      const std::size_t first =
          repetition % planned * workload.size() / planned + repetition / planned * trial.distinct;
      std::optional<Timing> timing =
          timer_.Time(trial, Grids(workload, trial, first, repetition + 1), workload,
                      corpus.details[trial.solver]);
      if (!timing) continue;
      corpus.series[trial].puzzles = trial.puzzles;
      corpus.series[trial].timings.push_back(*std::move(timing));
    }
  }

  // A comparison that is narrow enough drops out for good, so the repetitions of two trials stay in
  // step. Looking after each repetition would stop at every lucky dip of the interval.
  void Refine(double precision, double steps) {
    DropFailed();
    std::vector<std::vector<Pairing>> open;
    for (const CorpusResult& corpus : results_.corpora) open.push_back(Answers(results_, corpus));
    const Stopwatch stopwatch;
    const double start = done_;
    for (std::size_t next_look = 0; Going(); ++results_.repetitions) {
      const bool time_is_up = stopwatch.Seconds() >= settings_.extra_seconds;
      if (time_is_up || results_.repetitions >= next_look) {
        next_look = results_.repetitions * 5 / 4;
        if (!KeepWide(precision, open) || time_is_up) break;
      }
      for (std::size_t i = 0; i < open.size(); ++i) {
        std::set<Trial> trials;
        for (const auto& [own, other] : open[i]) trials.insert({own, other});
        Repeat(results_.repetitions, i, trials);
      }
      done_ = start;
      Advance(steps * std::min(stopwatch.Seconds() / settings_.extra_seconds, 1.0));
    }
    done_ = start + steps * step_;
  }

  // Returns whether any is left.
  bool KeepWide(double precision, std::vector<std::vector<Pairing>>& open) {
    DropFailed();
    bool any = false;
    for (std::size_t i = 0; i < open.size(); ++i) {
      CorpusResult& corpus = results_.corpora[i];
      std::erase_if(open[i], [&](const Pairing& pairing) {
        return !corpus.series.contains(pairing.own) || !corpus.series.contains(pairing.other) ||
               IsNarrow(corpus, pairing, precision);
      });
      corpus.precise = open[i].empty();
      any |= !corpus.precise;
    }
    return any;
  }

  void StudyEachSolver(std::size_t index) {
    DropFailed();
    const Workload& workload = workloads_[index];
    CorpusResult& corpus = results_.corpora[index];
    for (const auto& [solver, plan] : corpus.plans) {
      Details& details = corpus.details[solver];
      if (settings_.memory && results_.solvers[solver].contender.variant == nullptr) {
        std::vector<Case> cases = Grids(workload, plan.throughput, 0, 1);
        std::erase_if(cases,
                      [&](const Case& item) { return details.timeouts.contains(item.place); });
        if (!cases.empty()) details.peak_bytes = timer_.PeakBytes(solver, cases);
      }
      if (std::count(settings_.itemised.begin(), settings_.itemised.end(), solver) == 0) continue;
      details.costs =
          MeasureCosts(timer_, settings_, solver, workload, details, [&] { Advance(0); });
    }
    RateCosts(settings_, corpus);
  }

  // A solver that failed anywhere keeps no time anywhere.
  void DropFailed() {
    for (CorpusResult& corpus : results_.corpora) {
      const auto out = [&](std::size_t solver) {
        return results_.solvers[solver].failure || corpus.details[solver].abandoned;
      };
      std::erase_if(corpus.series, [&](const auto& entry) { return out(entry.first.solver); });
      std::erase_if(corpus.plans, [&](const auto& entry) { return out(entry.first); });
      for (auto& [solver, plan] : corpus.plans) {
        if (plan.against_rival && out(plan.against_rival->other.solver)) plan.against_rival.reset();
      }
    }
  }

  absl::StatusOr<Results> Finish() {
    results_.stopped = absl::IsCancelled(timer_.status());
    if (results_.stopped && results_.repetitions < 2) {
      return absl::CancelledError("stopped before two repetitions were done, so nothing is kept");
    }
    if (!Going() && !results_.stopped) return timer_.status();
    if (const std::optional<std::string>& failure = results_.solvers[0].failure;
        settings_.reference && failure) {
      return absl::InternalError("reference: " + *failure);
    }
    DropFailed();
    for (const CorpusResult& corpus : results_.corpora) {
      for (const auto& [trial, series] : corpus.series) {
        results_.solvers[trial.solver].counts_guesses |= series.Total().guesses > 0;
      }
    }
    return std::move(results_);
  }

  const Settings& settings_;
  const Progress& progress_;
  Results results_;
  Timer timer_;
  std::vector<Workload> workloads_;
  double done_ = 0;
  double step_ = 0;
};

}  // namespace

absl::StatusOr<Results> Measure(Runner& runner, const std::vector<Contender>& solvers,
                                const std::vector<PuzzleSet>& corpora, const Settings& settings,
                                const Progress& progress) {
  return Session(runner, solvers, settings, progress).Run(corpora);
}

}  // namespace ninefold::bench
