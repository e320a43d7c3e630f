#include "bench/measure.h"

#include <algorithm>
#include <set>
#include <utility>

#include "bench/clock.h"
#include "bench/costs.h"
#include "bench/instructions.h"
#include "bench/planner.h"
#include "bench/refinement.h"
#include "bench/timer.h"
#include "engine/core/random.h"
#include "engine/core/stopwatch.h"

namespace ninefold::bench {
namespace {

std::set<Trial> TrialsOf(const CorpusResult& corpus) {
  std::set<Trial> trials;
  for (const auto& [solver, plan] : corpus.plans) {
    trials.insert(plan.throughput);
    for (const std::optional<Pairing>& pairing : {plan.against_reference, plan.against_anchor}) {
      if (pairing) trials.insert({pairing->own, pairing->other});
    }
    if (plan.latency) trials.insert(*plan.latency);
    trials.insert(plan.batches.begin(), plan.batches.end());
    trials.insert(plan.threads.begin(), plan.threads.end());
  }
  return trials;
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
    const bool refines = settings_.precision || settings_.threshold;
    const double refining = refines ? settings_.repetitions : 0;
    const double itemising = settings_.every_puzzle ? settings_.repetitions : 1;
    step_ = 1 / (kRehearsal + settings_.repetitions + refining + itemising) / corpora.size();

    for (std::size_t i = 0; i < corpora.size() && Going(); ++i) {
      AddCorpus(corpora[i]);
      Advance(kRehearsal);
    }
    if (!settings_.any) CheckProofs(corpora.front().puzzles.geometry());
    for (std::size_t repetition = 0; repetition < settings_.repetitions && Going(); ++repetition) {
      for (std::size_t i = 0; i < corpora.size(); ++i) {
        Repeat(repetition, i, TrialsOf(results_.corpora[i]));
        Advance(1);
      }
      load_samples_.push_back(timer_.SampleLoad());
      if (Going()) ++results_.repetitions;
    }
    RepeatOutliers();
    if (refines && Going()) Refine(refining * corpora.size());
    for (std::size_t i = 0; i < corpora.size() && Going(); ++i) {
      StudyEachSolver(i);
      Advance(itemising);
    }
    return Finish();
  }

 private:
  bool Going() { return timer_.status().ok(); }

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
                         corpus.details[trial.solver], Timer::Purpose::kRehearsal);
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
  void CheckProofs(Geometry geometry) {
    const std::string name = "a grid that checks the proof of uniqueness";
    const PuzzleSet grid = {name, GridsOfBatch({CaseWithSeveralSolutions(geometry)}),
                            [&](std::size_t /*i*/) { return std::string(name); }};
    const Workload workload(grid, 1, settings_.seed);
    for (std::size_t solver = 0; solver < results_.solvers.size(); ++solver) {
      const Trial trial = {solver, 4, 1, 4};
      Details details;
      timer_.Time(trial, Grids(workload, trial, 0, 0), workload, details,
                  Timer::Purpose::kRehearsal);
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
                      corpus.details[trial.solver], Timer::Purpose::kRepetition);
      if (!timing) continue;
      TimingSeries& series = corpus.series[trial];
      series.puzzles = trial.puzzles;
      if (repetition >= series.timings.size()) series.timings.emplace_back();
      series.timings[std::min(repetition, series.timings.size() - 1)] = *std::move(timing);
    }
  }

  // The second timing stands, whatever it is. Each solver starts afresh, in case it has a cache.
  void RepeatOutliers() {
    if (!Going()) return;
    UpdateResults();
    for (std::size_t i = 0; i < results_.corpora.size(); ++i) {
      for (const auto& [solver, plan] : results_.corpora[i].plans) {
        if (!plan.against_anchor) continue;
        const auto& [own, other] = *plan.against_anchor;
        if (own.puzzles != other.puzzles) continue;  // different grids make a ratio vary anyway
        for (const std::size_t repetition :
             Outliers(results_.corpora[i], {own, other}, looked_at_)) {
          timer_.Restart(own.solver);
          timer_.Restart(other.solver);
          Repeat(repetition, i, {own, other});
        }
      }
    }
    looked_at_ = results_.repetitions;
  }

  // A comparison that is settled drops out for good, so the repetitions of two trials stay in
  // step. Looking after each repetition would stop at every lucky dip of the interval.
  void Refine(double steps) {
    UpdateResults();
    std::vector<std::vector<Match>> open;
    for (const CorpusResult& corpus : results_.corpora) open.push_back(Answers(results_, corpus));
    const Stopwatch stopwatch;
    const double start = done_;
    for (std::size_t next_look = 0; Going(); ++results_.repetitions) {
      const bool time_is_up = stopwatch.Seconds() >= settings_.extra_seconds;
      if (time_is_up || results_.repetitions >= next_look) {
        next_look = results_.repetitions * 5 / 4;
        load_samples_.push_back(timer_.SampleLoad());
        RepeatOutliers();
        if (!KeepUnsettled(open) || time_is_up) break;
      }
      for (std::size_t i = 0; i < open.size(); ++i) {
        Repeat(results_.repetitions, i, TrialsBehind(results_.corpora[i], open[i]));
      }
      done_ = start;
      Advance(steps * std::min(stopwatch.Seconds() / settings_.extra_seconds, 1.0));
    }
    done_ = start + steps * step_;
  }

  // Returns whether any is left.
  bool KeepUnsettled(std::vector<std::vector<Match>>& open) {
    UpdateResults();
    bool any = false;
    for (std::size_t i = 0; i < open.size(); ++i) {
      CorpusResult& corpus = results_.corpora[i];
      std::erase_if(open[i], [&](const Match& match) {
        return !corpus.plans.contains(match.own) || !corpus.plans.contains(match.other) ||
               IsSettled(corpus, match, settings_);
      });
      corpus.precise = open[i].empty() || !settings_.precision;
      any |= !open[i].empty();
    }
    return any;
  }

  void StudyEachSolver(std::size_t index) {
    UpdateResults();
    const Workload& workload = workloads_[index];
    CorpusResult& corpus = results_.corpora[index];
    for (const auto& [solver, plan] : corpus.plans) {
      Details& details = corpus.details[solver];
      if (settings_.memory && results_.IsOutside(solver)) {
        std::vector<Case> cases = Grids(workload, plan.throughput, 0, 1);
        std::erase_if(cases,
                      [&](const Case& item) { return details.timeouts.contains(item.place); });
        if (!cases.empty()) details.peak_bytes = timer_.PeakBytes(solver, cases);
      }
      if (std::count(settings_.itemised.begin(), settings_.itemised.end(), solver) == 0) continue;
      details.costs =
          MeasureCosts(timer_, results_, solver, workload, details, [&] { Advance(0); });
    }
    RateCosts(settings_, corpus);
    if (Going()) timer_.status() = CountInstructions(workload, corpus, results_);
  }

  // Makes the results ready to be read.
  void UpdateResults() {
    DropFailed();
    ChooseClock(load_samples_, results_);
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
        if (plan.against_anchor && out(plan.against_anchor->other.solver)) {
          plan.against_anchor.reset();
        }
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
    UpdateResults();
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
  std::vector<Usage> load_samples_;
  std::size_t looked_at_ = 0;  // the repetitions that have been searched for outliers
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
