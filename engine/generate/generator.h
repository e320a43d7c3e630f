// Makes puzzles. A seed defines an endless, numbered series of them for each recipe, the same on
// every thread count and instruction set and in every release.
#ifndef NINEFOLD_ENGINE_GENERATE_GENERATOR_H_
#define NINEFOLD_ENGINE_GENERATE_GENERATOR_H_

#include <cstdint>
#include <functional>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/types/span.h"
#include "engine/core/any_grid.h"
#include "engine/generate/recipe.h"
#include "engine/solvers/isa.h"
#include "ninefold/types.h"

namespace ninefold {

struct Generated {
  Grid puzzle;
  Grid solution;                    // blank if it is unsolvable
  Status status = Status::kUnique;  // or kMultiple or kUnsolvable
};

// The same at any size.
struct AnyGenerated {
  AnyGrid puzzle;
  AnyGrid solution;
  Status status = Status::kUnique;
};

struct Series {
  Criteria criteria = {};
  std::uint64_t seed = 0;
  std::uint64_t skip = 0;  // the number of the first puzzle
  std::uint64_t count = 1;
  Isa isa = BestIsa();
};

// Takes the next puzzles in order, and may stop the work by returning an error. It is called on
// the caller's thread after each round of attempts, with no puzzles if none is ready.
using GeneratedSink = std::function<absl::Status(absl::Span<const AnyGenerated>)>;

// Both use the threads of the current oneTBB arena. Criteria that cannot be met are
// InvalidArgument, and one that runs out of attempts is ResourceExhausted.
absl::Status Generate(const Series& series, const GeneratedSink& sink);
absl::StatusOr<std::vector<Generated>> Generate(const Series& series);  // only of 9x9

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_GENERATE_GENERATOR_H_
