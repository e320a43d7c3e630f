// Runs a span of attempts at making a puzzle, side by side, so that the solver gets their questions
// in batches. Users' seeds depend on every random choice made here, and on their order.
#ifndef NINEFOLD_ENGINE_GENERATE_WORKSHOP_H_
#define NINEFOLD_ENGINE_GENERATE_WORKSHOP_H_

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "absl/types/span.h"
#include "engine/generate/carving.h"
#include "engine/generate/generator.h"
#include "engine/solvers/solver.h"

namespace ninefold {

struct CarvingAttempt {
  std::uint64_t number;             // of the puzzle
  std::uint64_t retry;              // how many attempts at that puzzle come before this one
  std::optional<Generated> result;  // set if it met the recipe
};

// Holds working memory, so each thread needs its own.
class Workshop {
 public:
  Workshop(const Recipe& recipe, std::uint64_t seed, Isa isa);

  // A number of attempts that keeps the solver busy, and takes well under a second.
  static std::uint64_t BatchSize(const Recipe& recipe);

  void Run(absl::Span<CarvingAttempt> attempts);

 private:
  Carving Start(Random& random) const;
  std::optional<Generated> Finish(const Carving& carving, Random& random);
  void MarkAmbiguous(absl::Span<CarvingAttempt> attempts);

  Recipe recipe_;
  std::uint64_t seed_;
  std::vector<Orbit> orbits_;
  std::vector<int> targets_;
  std::unique_ptr<Solver> solver_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_GENERATE_WORKSHOP_H_
