// Takes givens out of puzzles, or puts candidates back into pencil marks, for as long as the
// solution stays the only one. Each round asks the solver about all the puzzles together.
#ifndef NINEFOLD_ENGINE_GENERATE_MINIMIZER_H_
#define NINEFOLD_ENGINE_GENERATE_MINIMIZER_H_
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "absl/types/span.h"
#include "engine/batch/batch_solver.h"
#include "engine/generate/symmetry.h"

namespace ninefold {

// Row order, or with a seed an order for each puzzle that depends on its number alone.
struct MinimizeOrder {
  std::optional<std::uint64_t> seed = {};
  std::uint64_t first_number = 0;  // that of the span's first puzzle
};

// Holds working memory, and shares its work, as a BatchSolver does. The budget is for each
// question.
class Minimizer {
 public:
  explicit Minimizer(const SolverChoice& choice);

  // Changes the puzzles in place. One whose status is not kUnique is left as it was.
  void Minimize(absl::Span<Grid> puzzles, const MinimizeOrder& order, absl::Span<Status> statuses);
  // These have one geometry.
  void Minimize(absl::Span<AnyGrid> puzzles, const MinimizeOrder& order,
                absl::Span<Status> statuses);
  void Minimize(absl::Span<Candidates> puzzles, const MinimizeOrder& order,
                absl::Span<Status> statuses);

 private:
  template <class Puzzles>
  void Ask(const Puzzles& puzzles, Question question);

  std::uint64_t budget_;
  std::unique_ptr<Solver> solver_;

  std::vector<Answer> answers_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_GENERATE_MINIMIZER_H_
