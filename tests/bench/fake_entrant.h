// Solvers that only claim a time, so that tests of the method need no clock.
#ifndef NINEFOLD_TESTS_BENCH_FAKE_ENTRANT_H_
#define NINEFOLD_TESTS_BENCH_FAKE_ENTRANT_H_

#include <functional>
#include <string>
#include <vector>

#include "bench/measure.h"
#include "tests/support/grids.h"

namespace ninefold::bench {

class FakeEntrant final : public Entrant {
 public:
  using Behaviour = std::function<Lap(const Batch& batch)>;

  FakeEntrant(Traits traits, Behaviour behaviour)
      : Entrant(std::move(traits)), behaviour_(std::move(behaviour)) {}

  absl::StatusOr<Lap> Run(const Batch& batch, std::size_t call, int /*threads*/) override {
    Lap lap = behaviour_(batch);
    if (lap.cpu_seconds == 0) lap.cpu_seconds = lap.seconds;
    if (call == 1) lap.latencies.assign(batch.puzzles.size(), lap.seconds / batch.puzzles.size());
    return lap;
  }

 private:
  Behaviour behaviour_;
};

inline FakeEntrant::Behaviour AtPace(double seconds) {
  return [seconds](const Batch& batch) { return Lap{.seconds = seconds * batch.puzzles.size()}; };
}

// The first is named "reference", and the others "a", "b" and so on.
inline Entrants Fakes(const std::vector<FakeEntrant::Behaviour>& behaviours) {
  Entrants entrants;
  for (const FakeEntrant::Behaviour& behaviour : behaviours) {
    const std::string name = entrants.empty() ? "reference" : std::string(1, '`' + entrants.size());
    entrants.push_back(std::make_unique<FakeEntrant>(Entrant::Traits{name}, behaviour));
  }
  return entrants;
}

// Puzzle i has 40 + i givens, by which a transform of it can be recognised.
inline PuzzleSet Staircase(int puzzles = 40) {
  Random random(1);
  PuzzleSet corpus = {"stairs", {}};
  for (int i = 0; i < puzzles; ++i) {
    corpus.puzzles.push_back(KeepGivens(RandomSolution(random), 40 + i, random));
  }
  return corpus;
}

inline Settings ThroughputOnly() { return {.repetitions = 10, .latency = false, .batches = false}; }

}  // namespace ninefold::bench

#endif  // NINEFOLD_TESTS_BENCH_FAKE_ENTRANT_H_
