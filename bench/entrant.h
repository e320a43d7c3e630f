// A solver under the stopwatch. Whatever its kind, a time comes only with checked answers.
#ifndef NINEFOLD_BENCH_ENTRANT_H_
#define NINEFOLD_BENCH_ENTRANT_H_

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "bench/settings.h"
#include "bench/workload.h"
#include "engine/external/outside_solver.h"
#include "engine/solvers/registry.h"

namespace ninefold::bench {

// One timing of one batch.
struct Lap {
  std::optional<Fault> fault = {};  // if set, the rest means nothing
  double seconds = 0;               // without a program's start-up
  double cpu_seconds = 0;
  std::vector<double> latencies = {};  // of each puzzle, if they were handed over one at a time
  std::uint64_t guesses = 0;
  std::uint64_t gave_up = 0;
};

class Entrant {
 public:
  struct Traits {
    std::string name;
    const Variant* variant = nullptr;     // null for somebody else's solver
    std::optional<double> start_up = {};  // set for a program, in seconds
  };

  explicit Entrant(Traits traits) : traits_(std::move(traits)) {}
  virtual ~Entrant() = default;

  const Traits& traits() const { return traits_; }

  // Hands over `call` puzzles at a time. Only a variant takes more than one thread.
  virtual absl::StatusOr<Lap> Run(const Batch& batch, std::size_t call, int threads) = 0;

 private:
  Traits traits_;
};

using Entrants = std::vector<std::unique_ptr<Entrant>>;

// `reference` comes first, whether or not it was chosen. A variant that was chosen twice is there
// twice, the second time as NAME#2.
absl::StatusOr<Entrants> MakeEntrants(std::vector<const Variant*> variants,
                                      const std::vector<OutsideSpec>& outside,
                                      const Settings& settings);

// What a variant is asked under these settings.
Question QuestionFor(const Variant& variant, const Settings& settings);

// Room for answers. One that a solver leaves as it is does not pass the check.
std::vector<Answer> Unanswered(std::size_t count);

// Sets the lap's `fault` and `gave_up` from a variant's answers.
void CheckAnswers(const Batch& batch, std::uint64_t limit, absl::Span<const Answer> answers,
                  Lap& lap);

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_ENTRANT_H_
