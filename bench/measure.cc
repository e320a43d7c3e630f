#include "bench/measure.h"

#include <set>

#include "absl/strings/str_cat.h"
#include "bench/planner.h"
#include "engine/core/errors.h"
#include "engine/core/random.h"

namespace ninefold::bench {
namespace {

std::vector<Trial> TrialsOf(const CorpusResult& corpus) {
  std::set<Trial> trials;
  for (const auto& [solver, plan] : corpus.plans) {
    trials.insert({plan.throughput, plan.against_reference.own, plan.against_reference.other});
    if (plan.against_rival) trials.insert({plan.against_rival->own, plan.against_rival->other});
    if (plan.latency) trials.insert(*plan.latency);
    trials.insert(plan.batches.begin(), plan.batches.end());
    trials.insert(plan.threads.begin(), plan.threads.end());
  }
  return {trials.begin(), trials.end()};
}

void Record(const Lap& lap, const Trial& trial, Series& series) {
  series.puzzles = trial.puzzles;
  series.seconds.push_back(lap.seconds);
  series.cpu_seconds.push_back(lap.cpu_seconds);
  series.latencies.insert(series.latencies.end(), lap.latencies.begin(), lap.latencies.end());
  series.guesses += lap.guesses;
  series.gave_up += lap.gave_up;
}

class Session {
 public:
  Session(const Entrants& entrants, const Settings& settings)
      : entrants_(entrants), results_{settings, ThisMachine()} {
    for (const auto& entrant : entrants) {
      const Entrant::Traits& traits = entrant->traits();
      results_.solvers.push_back({traits.name, traits.variant != nullptr, traits.start_up});
    }
  }

  // The rehearsals also warm each solver up, and catch most wrong ones before any timing.
  void AddCorpus(const PuzzleSet& puzzles) {
    const Settings& settings = results_.settings;
    const Workload& workload = workloads_.emplace_back(puzzles, settings.sample, settings.seed);
    CorpusResult corpus = {puzzles.name, Checksum(puzzles), puzzles.puzzles.size(),
                           workload.size()};
    corpus.plans = MakePlans(entrants_, settings, corpus.checksum, [&](const Trial& trial) {
      return Run(workload, trial, trial.puzzles - 1, 0);
    });
    results_.corpora.push_back(std::move(corpus));
  }

  // On proper puzzles, a solver that skips the proof gives the right answers in half the time.
  void CheckProofs() {
    const std::string name = "a grid that checks the proof of uniqueness";
    const PuzzleSet grid = {
        name, {GridWithSeveralSolutions()}, [&](std::size_t /*i*/) { return std::string(name); }};
    const Workload workload(grid, 1, results_.settings.seed);
    for (std::size_t solver = 0; solver < entrants_.size(); ++solver) {
      Run(workload, {solver, 4, 1, 4}, 0, 0);
    }
  }

  // Each repetition has its own stretch of the sample, its own transforms and its own order.
  void Repeat(std::size_t repetition, std::size_t corpus_index) {
    const Workload& workload = workloads_[corpus_index];
    CorpusResult& corpus = results_.corpora[corpus_index];
    const std::size_t first = repetition * workload.size() / results_.settings.repetitions;
    std::vector<Trial> trials = TrialsOf(corpus);
    Random(results_.settings.seed, Mix(repetition) + corpus_index).Shuffle(trials);
    for (const Trial& trial : trials) {
      const std::optional<Lap> lap = Run(workload, trial, first, repetition + 1);
      if (lap) Record(*lap, trial, corpus.series[trial]);
    }
  }

  const absl::Status& status() const { return status_; }
  std::uint64_t puzzles() const { return puzzles_; }

  // A solver that failed anywhere keeps no time anywhere.
  Results Finish() && {
    const auto failed = [&](std::size_t solver) { return !!results_.solvers[solver].failure; };
    for (CorpusResult& corpus : results_.corpora) {
      std::erase_if(corpus.series, [&](const auto& entry) { return failed(entry.first.solver); });
      std::erase_if(corpus.plans, [&](const auto& entry) { return failed(entry.first); });
      for (auto& [solver, plan] : corpus.plans) {
        if (plan.against_rival && failed(plan.against_rival->other.solver)) {
          plan.against_rival.reset();
        }
        if (corpus.series.at(plan.throughput).guesses > 0) {
          results_.solvers[solver].counts_guesses = true;
        }
      }
    }
    return std::move(results_);
  }

 private:
  // Trials with as many distinct puzzles get the same grids. Others share none, so a solver does
  // not meet the grids of its throughput again in a duel.
  std::optional<Lap> Run(const Workload& workload, const Trial& trial, std::size_t first,
                         std::uint64_t round) {
    SolverResult& solver = results_.solvers[trial.solver];
    if (solver.failure || !status_.ok()) return std::nullopt;
    const Draw draw = {first, trial.distinct, trial.puzzles, Mix(round) ^ trial.distinct};
    const Batch batch = workload.Take(draw);
    absl::StatusOr<Lap> lap = entrants_[trial.solver]->Run(batch, trial.call, trial.threads);
    status_ = lap.status();
    if (!lap.ok()) return std::nullopt;
    puzzles_ += trial.puzzles;
    if (!lap->fault) return *std::move(lap);
    const std::optional<std::size_t> culprit = lap->fault->puzzle;
    solver.failure = absl::StrCat(Describe(*lap->fault, batch.puzzles), " (",
                                  culprit ? "a transform of " + workload.Origin(draw, *culprit)
                                          : "on " + workload.corpus().name,
                                  ")");
    if (trial.solver == 0) status_ = absl::InternalError("reference: " + *solver.failure);
    return std::nullopt;
  }

  const Entrants& entrants_;
  std::vector<Workload> workloads_;
  Results results_;
  absl::Status status_;  // after an error, nothing more is run
  std::uint64_t puzzles_ = 0;
};

}  // namespace

absl::StatusOr<Results> Measure(const Entrants& entrants, const std::vector<PuzzleSet>& corpora,
                                const Settings& settings, const Progress& progress) {
  constexpr double kRehearsalSteps = 4;  // they last about as long as this many repetitions
  Session session(entrants, settings);
  double done = 0;
  const auto advance = [&](double steps) {
    done += steps / corpora.size() / (kRehearsalSteps + settings.repetitions);
    if (progress) progress(session.puzzles(), done);
    return session.status();
  };
  for (const PuzzleSet& corpus : corpora) {
    session.AddCorpus(corpus);
    NINEFOLD_RETURN_IF_ERROR(advance(kRehearsalSteps));
  }
  if (!settings.any) session.CheckProofs();
  for (std::size_t repetition = 0; repetition < settings.repetitions; ++repetition) {
    for (std::size_t corpus = 0; corpus < corpora.size(); ++corpus) {
      session.Repeat(repetition, corpus);
      NINEFOLD_RETURN_IF_ERROR(advance(1));
    }
  }
  return std::move(session).Finish();
}

}  // namespace ninefold::bench
