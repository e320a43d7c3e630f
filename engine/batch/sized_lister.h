// Every solution of grids of any sizes, in order and in bounded memory. A piece of a puzzle that
// has several is cut at its first blank, until each piece has one or none.
#ifndef NINEFOLD_ENGINE_BATCH_SIZED_LISTER_H_
#define NINEFOLD_ENGINE_BATCH_SIZED_LISTER_H_

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include "absl/types/span.h"
#include "engine/batch/batch_solver.h"

namespace ninefold {

struct ListedSolution {
  std::size_t puzzle;
  AnyVerdict verdict;  // any status but kUnique and kMultiple ends the puzzle's list
};

class SizedLister {
 public:
  explicit SizedLister(const SolverChoice& choice) : choice_(choice) {}

  // `limit` is for each puzzle: at least 1, or kUnlimited.
  void Start(absl::Span<const GridView> puzzles, std::uint64_t limit);

  // Its solution lasts until the next call.
  std::optional<ListedSolution> Next();

 private:
  struct Piece {
    std::size_t puzzle;
    AnyGrid grid;  // its givens, or its solution once it has a status
    bool whole;    // it is the puzzle itself
    std::optional<Status> status = {};
  };

  // Solves or cuts the next pieces.
  void Advance();
  void Hear(Piece piece, const Answer& answer, GridView solution, std::vector<Piece>& next);

  SolverChoice choice_;
  std::unique_ptr<Solver> solver_;
  Answers answers_;
  std::uint64_t limit_ = 0;
  std::deque<Piece> pieces_;
  Piece last_ = {};
  std::uint64_t listed_ = 0;  // of the last piece's puzzle
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_BATCH_SIZED_LISTER_H_
