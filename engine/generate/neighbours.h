// The puzzles with one solution that come from removing some givens and adding others. `vicinity`,
// `hunt` and every search of `generate` get theirs here.
#ifndef NINEFOLD_ENGINE_GENERATE_NEIGHBOURS_H_
#define NINEFOLD_ENGINE_GENERATE_NEIGHBOURS_H_

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/types/span.h"
#include "engine/core/cell_mask.h"
#include "engine/core/random.h"
#include "engine/generate/symmetry.h"
#include "engine/solvers/isa.h"
#include "engine/solvers/solver.h"

namespace ninefold {

// What collectors write as {-remove+add}. A given that was removed may be added again.
struct Move {
  std::uint64_t remove = 1;
  std::uint64_t add = 1;
  bool same_pattern = false;  // add only where a given was removed
};

// A move that is made, but for the last given that it adds.
struct PartialMove {
  const Grid* parent;
  Grid grid;
  CellMask cells;  // where the last given may go
};

struct Neighbour {
  const Grid* parent;
  Grid puzzle;
  Grid solution;
};

// Goes by the cells removed, and then by the givens added, until `take` returns false.
bool ForEachPartialMove(const Grid& parent, const Move& move,
                        absl::FunctionRef<bool(const PartialMove&)> take);

// Holds working memory, so each thread needs its own.
class NeighbourFinder {
 public:
  explicit NeighbourFinder(Isa isa);

  // Both keep the order of ForEachPartialMove, and then go by cell and digit. No parent is its own
  // neighbour, but several moves may give the same puzzle.
  std::vector<Neighbour> Find(absl::Span<const Grid> parents, const Move& move);
  std::vector<Neighbour> Finish(absl::Span<const PartialMove> partials, const Move& move);

  // Removes orbits for as long as each puzzle keeps one solution: in a random order, or without
  // `random` in theirs.
  void Minimize(absl::Span<Neighbour> puzzles, absl::Span<const Orbit> orbits,
                Random* random = nullptr);

  Solver& solver() { return *solver_; }

 private:
  Candidates LastGivens(const PartialMove& partial, const Move& move);
  const Candidates& WantedWithout(const Grid& parent, int cell);

  // For each given of `screened_parent_`, the candidates that are in at most one solution once it
  // is removed. `screened_` has the givens for which that is known.
  CellMask screened_ = 0;
  Grid screened_parent_ = {};
  std::array<Candidates, 81> wanted_without_;

  Isa isa_;
  std::unique_ptr<Solver> solver_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_GENERATE_NEIGHBOURS_H_
