// What a run of the benchmark measured, raw, and the figures that follow from it.
#ifndef NINEFOLD_BENCH_RESULTS_H_
#define NINEFOLD_BENCH_RESULTS_H_

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bench/machine.h"
#include "bench/settings.h"
#include "bench/statistics.h"
#include "engine/harness/contender.h"
#include "engine/rating/rating.h"

namespace ninefold::bench {

// Something that is timed once in every repetition.
struct Trial {
  std::size_t solver;
  std::size_t puzzles;
  std::size_t distinct;  // the other puzzles are further transforms of these
  std::size_t call;      // how many are handed over at a time
  int threads = 1;

  bool operator<(const Trial& other) const;
};

// One puzzle, in a call of its own. As a latency, it includes a program's start-up.
struct LoneTiming {
  enum class End : std::uint8_t { kAnswered, kGaveUp, kTimedOut };

  double seconds;
  std::uint64_t guesses = 0;
  End end = End::kAnswered;
};

// One batch, once.
struct Timing {
  Usage usage = {};  // without a program's start-up, or the puzzles that timed out
  std::uint64_t guesses = 0;
  std::uint64_t gave_up = 0;
  std::uint64_t timed_out = 0;        // these are among those given up
  std::vector<LoneTiming> each = {};  // if the puzzles were handed over one at a time
  double cores_used = 1;              // CPU time over wall time, start-up included
};

// A trial's timings.
struct TimingSeries {
  std::uint64_t TotalPuzzles() const { return puzzles * timings.size(); }
  Timing Total(std::size_t repetitions = SIZE_MAX) const;  // of the first so many
  std::vector<double> SecondsPerPuzzle() const;
  std::vector<double> Latencies() const;
  Estimate PuzzlesPerSecond() const;

  std::size_t puzzles = 0;      // in each repetition
  std::vector<Timing> timings;  // for each repetition
  bool by_cpu_time = false;
};

// Two trials whose times are compared, repetition by repetition.
struct Pairing {
  Trial own;
  Trial other;
};

// The trials behind one solver's figures on one corpus. Several plans may name the same trial.
struct TrialPlan {
  Trial throughput;

  // Each is on the same puzzles. The first serves a later run, which takes this one as its
  // baseline. The second is for ranking.h; the anchor has none, and nobody has if it failed.
  std::optional<Pairing> against_reference = {};
  std::optional<Pairing> against_anchor = {};

  std::optional<Trial> latency = {};
  std::vector<Trial> batches = {};
  std::vector<Trial> threads = {};
};

struct SpeedUp {
  bool IsClearlyFaster() const { return estimate.low > 1 && !own_gave_up; }
  SpeedUp Reversed() const { return {estimate.Inverse(), other_gave_up, own_gave_up}; }

  Estimate estimate;
  // A solver that gave up would have needed longer, so the true speed-up is higher or lower.
  bool own_gave_up;
  bool other_gave_up;
};

struct PuzzleCost {
  std::string origin;
  Case given;
  Case timed;  // a transform of it, unless puzzles are timed as given
  LoneTiming timing;
  std::optional<Rating> rating = {};
};

struct InstructionCount {
  double per_puzzle;
  std::size_t puzzles;
  Counter counter;
};

// What else is known of one solver on one corpus.
struct Details {
  std::map<std::size_t, std::string> timeouts;  // by the puzzle's place in the corpus
  bool abandoned = false;                       // after too many of those, so it has no plan
  std::size_t peak_bytes = 0;
  std::vector<PuzzleCost> costs;  // the slowest first
  std::optional<InstructionCount> instructions;
  std::string why_not_counted;  // if a count was wanted
};

struct CorpusResult {
  const TimingSeries& Throughput(std::size_t solver) const {
    return series.at(plans.at(solver).throughput);
  }
  SpeedUp Judge(const Pairing& pairing) const;
  std::vector<double> SpeedUpInEachRepetition(const Pairing& pairing) const;

  // How many of the corpus's puzzles a trial has seen over all the repetitions.
  std::size_t Coverage(const Trial& trial) const;

  std::string name;
  std::string checksum;
  std::size_t puzzles;
  std::size_t sample;
  std::vector<Details> details;                 // by solver
  std::map<std::size_t, TrialPlan> plans = {};  // by solver; one that failed anywhere has none
  std::map<Trial, TimingSeries> series = {};
  bool precise = true;  // as the settings ask
};

struct SolverResult {
  Contender contender;
  bool counts_guesses = contender.variant != nullptr;
  std::optional<Usage> start_up = {};  // of a program
  std::optional<double> start_up_instructions = {};
  std::optional<std::string> failure = {};
  std::string log = {};  // what it wrote before it failed
};

// How much the machine had to do besides the benchmark.
struct Load {
  bool IsBusy() const { return other_work > 0.05; }
  bool ByCpuTime() const { return IsBusy() && !needs_wall_time; }
  double SecondsOf(const Usage& usage) const {
    return ByCpuTime() ? usage.SecondsOnCore() : usage.seconds;
  }

  double other_work = 0;                            // its share of the time
  std::optional<std::size_t> needs_wall_time = {};  // a solver that waits, or uses several cores
};

struct Results {
  const std::string& NameOf(std::size_t solver) const { return solvers[solver].contender.name; }
  bool IsOutside(std::size_t solver) const { return solvers[solver].contender.variant == nullptr; }

  // Over the repetitions that the settings name, so that another run can have the same grids.
  double GuessesPerPuzzle(const TimingSeries& series) const;

  // A line for each solver that failed, and for each puzzle that timed out.
  std::vector<std::string> Complaints() const;

  Settings settings;
  Machine machine;
  std::vector<SolverResult> solvers = {};
  std::vector<CorpusResult> corpora = {};
  Load load = {};
  std::size_t repetitions = 0;  // the most that were completed
  bool stopped = false;         // by a signal, before all was measured
};

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_RESULTS_H_
