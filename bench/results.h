// What a run of the benchmark measured, raw, and the figures that follow from it.
#ifndef NINEFOLD_BENCH_RESULTS_H_
#define NINEFOLD_BENCH_RESULTS_H_

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bench/machine.h"
#include "bench/settings.h"
#include "bench/statistics.h"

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

// A trial's timings.
struct Series {
  std::size_t puzzles = 0;      // in each repetition
  std::vector<double> seconds;  // for each repetition
  std::vector<double> cpu_seconds;
  std::vector<double> latencies;  // for each puzzle, if they were handed over one at a time
  std::uint64_t guesses = 0;
  std::uint64_t gave_up = 0;

  std::uint64_t TotalPuzzles() const { return puzzles * seconds.size(); }
  double GuessesPerPuzzle() const { return static_cast<double>(guesses) / TotalPuzzles(); }
  std::vector<double> SecondsPerPuzzle() const;
  Estimate PuzzlesPerSecond() const;
};

// Two solvers on the same puzzles.
struct Duel {
  Trial own;
  Trial other;
};

// The trials behind one solver's figures on one corpus. Several plans may name the same trial.
struct Plan {
  Trial throughput;
  Duel against_reference;
  std::optional<Duel> against_rival = {};
  std::optional<Trial> latency = {};
  std::vector<Trial> batches = {};
  std::vector<Trial> threads = {};
};

struct SpeedUp {
  Estimate estimate;
  // A solver that gave up would have needed longer, so the true speed-up is higher or lower.
  bool own_gave_up;
  bool other_gave_up;
};

struct CorpusResult {
  std::string name;
  std::string checksum;
  std::size_t puzzles;
  std::size_t sample;
  std::map<std::size_t, Plan> plans = {};  // by solver; one that failed anywhere has none
  std::map<Trial, Series> series = {};

  SpeedUp Judge(const Duel& duel) const;
  std::vector<double> SpeedUpInEachRepetition(const Duel& duel) const;

  // How many of the corpus's puzzles a trial has seen over all the repetitions.
  std::size_t Coverage(const Trial& trial) const;
};

struct SolverResult {
  std::string name;
  bool counts_guesses;
  std::optional<double> start_up = {};  // of a program, in seconds
  std::optional<std::string> failure = {};
};

struct Results {
  Settings settings;
  Machine machine;
  std::vector<SolverResult> solvers = {};  // `reference` is the first
  std::vector<CorpusResult> corpora = {};

  bool AnySolverFailed() const;

  // The share of its wall time in which `reference` was not on a core.
  double Interruption() const;
};

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_RESULTS_H_
