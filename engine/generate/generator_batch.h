// Runs a span of attempts at making a puzzle, side by side, so that the solver gets their questions
// in batches. Users' seeds depend on every random choice made here, and on their order.
#ifndef NINEFOLD_ENGINE_GENERATE_GENERATOR_BATCH_H_
#define NINEFOLD_ENGINE_GENERATE_GENERATOR_BATCH_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "absl/types/span.h"
#include "engine/generate/clue_removal.h"
#include "engine/generate/generator.h"
#include "engine/generate/grading.h"
#include "engine/generate/neighbours.h"

namespace ninefold {

struct GeneratorAttempt {
  std::uint64_t number;                // of the puzzle
  std::uint64_t retry;                 // how many attempts at that puzzle come before this one
  std::optional<AnyGenerated> result;  // set if it met the recipe
};

// Holds working memory, so each thread needs its own.
class GeneratorBatch {
 public:
  GeneratorBatch(const Recipe& recipe, std::uint64_t seed, Isa isa);

  // A number of attempts that keeps the solver busy.
  static std::uint64_t Size(const Recipe& recipe);

  void Run(absl::Span<GeneratorAttempt> attempts);

 private:
  void StartFromGrids(absl::Span<GeneratorAttempt> attempts, absl::Span<Random> randoms);
  std::optional<AnyGenerated> Finish(const Generated& start, Random& random);
  void MarkAmbiguous(absl::Span<GeneratorAttempt> attempts);

  const Recipe& recipe_;
  std::uint64_t seed_;
  std::vector<Orbit> orbits_;
  std::vector<int> targets_;
  NeighbourFinder finder_;
  Grader grader_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_GENERATE_GENERATOR_BATCH_H_
